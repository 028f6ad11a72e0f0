import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { linkTo } from "../../route.ts";
import { type Fields, Form } from "../actions.tsx";
import { call } from "../client.ts";
import { Field } from "../fields.tsx";
import { NewPasswordFields, newPasswordIn } from "./new-password.tsx";
import { setUser } from "./session.ts";

/** `#/set-up?token=…`, the link that `agon serve` prints. */
export function SetUpPage({ token }: { token: string }): ReactNode {
  const { t } = useTranslation();
  async function setUp(fields: Fields): Promise<void> {
    const { user } = await call("setUp", { body: { token, password: newPasswordIn(fields) } });
    location.assign(linkTo("contests"));
    setUser(user);
  }
  return (
    <div className="sheet narrow">
      <h1>{t("ui.site.setUp.title")}</h1>
      <p>{t("ui.site.setUp.help")}</p>
      <Form act={setUp} submit={t("ui.site.setUp.submit")}>
        <Field label={t("ui.site.account.id")} value="admin" autoComplete="username" readOnly />
        <NewPasswordFields />
      </Form>
    </div>
  );
}
