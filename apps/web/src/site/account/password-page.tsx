import type { User } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { linkTo } from "../../route.ts";
import { type Fields, Form } from "../actions.tsx";
import { call } from "../client.ts";
import { Field } from "../fields.tsx";
import { NewPasswordFields, newPasswordIn } from "./new-password.tsx";
import { setUser } from "./session.ts";

/** `#/account?next=PATH` */
export function PasswordPage({ user, next }: { user: User; next: string | null }): ReactNode {
  const { t } = useTranslation();
  async function change(fields: Fields, form: HTMLFormElement): Promise<void> {
    const body = { current_password: fields.current_password, new_password: newPasswordIn(fields) };
    setUser((await call("changePassword", { body })).user);
    form.reset();
    if (next !== null) location.assign(linkTo(next));
  }
  return (
    <div className="sheet narrow">
      <h1>{t("ui.site.account.changePassword")}</h1>
      <p>{t("ui.site.account.changeHelp")}</p>
      <Form act={change} submit={t("ui.site.account.changePassword")} done={t("ui.site.account.changed")}>
        <Field label={t("ui.site.account.id")} value={user.id} autoComplete="username" readOnly />
        <Field
          label={t("ui.site.account.currentPassword")}
          name="current_password"
          type="password"
          autoComplete="current-password"
          required
        />
        <NewPasswordFields />
      </Form>
    </div>
  );
}
