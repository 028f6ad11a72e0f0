import type { User } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { linkTo } from "../../route.ts";
import { type Fields, Form } from "../actions.tsx";
import { call } from "../client.ts";
import { Field } from "../fields.tsx";
import { NewPasswordFields, newPasswordIn } from "./new-password.tsx";
import { setUser } from "./session.ts";

/** The button that had the focus is gone. */
const focus = (link: HTMLElement | null): void => link?.focus();

/** `#/account?next=PATH` */
export function PasswordPage({ user, next }: { user: User; next: string | null }): ReactNode {
  const { t } = useTranslation();
  const [isChanged, setChanged] = useState(false);
  async function change(fields: Fields): Promise<void> {
    const body = { current_password: fields.current_password, new_password: newPasswordIn(fields) };
    setUser((await call("changePassword", { body })).user);
    setChanged(true);
  }
  if (isChanged)
    return (
      <div className="sheet narrow">
        <h1>{t("ui.site.account.changePassword")}</h1>
        <output>{t("ui.site.account.changed")}</output>
        <div className="buttons">
          <a ref={focus} className="button primary" href={linkTo(next ?? "contests")}>
            {t("ui.site.account.continue")}
          </a>
        </div>
      </div>
    );
  return (
    <div className="sheet narrow">
      <h1>{t("ui.site.account.changePassword")}</h1>
      <p>{t("ui.site.account.changeHelp")}</p>
      <Form act={change} submit={t("ui.site.account.changePassword")}>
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
