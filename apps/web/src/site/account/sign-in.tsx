import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { linkTo } from "../../route.ts";
import { type Fields, Form } from "../actions.tsx";
import { call } from "../client.ts";
import { Field } from "../fields.tsx";
import { setUser, useUser } from "./session.ts";

/** It stands in place of the page that needs it, so that the address still leads there afterwards. */
export function SignIn(): ReactNode {
  const { t } = useTranslation();
  const endedId = useUser()?.id;
  const signIn = async ({ username, password }: Fields): Promise<void> =>
    setUser((await call("signIn", { body: { username, password } })).user);
  return (
    <div className="sheet narrow">
      <h1>{t("ui.site.account.signIn")}</h1>
      <p>{t(endedId === undefined ? "ui.site.account.signInHelp" : "ui.site.account.sessionEnded")}</p>
      <Form act={signIn} submit={t("ui.site.account.signIn")}>
        <Field
          label={t("ui.site.account.id")}
          name="username"
          defaultValue={endedId}
          autoComplete="username"
          autoCapitalize="none"
          required
        />
        <Field
          label={t("ui.site.account.password")}
          hint={t("ui.site.account.forgotten")}
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
      </Form>
      {endedId === undefined && <a href={linkTo("join")}>{t("ui.site.account.joinInstead")}</a>}
    </div>
  );
}
