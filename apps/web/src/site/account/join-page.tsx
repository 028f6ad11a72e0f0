import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { type Fields, Form } from "../actions.tsx";
import { call, needsSignIn } from "../client.ts";
import { Field } from "../fields.tsx";
import { contestLink } from "../links.ts";
import { NewPasswordFields, newPasswordIn } from "./new-password.tsx";
import { setUser, useUser } from "./session.ts";

/** `#/join?code=…`. A visitor makes an account in the same step. */
export function JoinPage({ code }: { code: string }): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  async function join(fields: Fields): Promise<void> {
    const account = user ? undefined : { id: fields.id, name: fields.name, password: newPasswordIn(fields) };
    const body = { code: fields.code, team_name: fields.team_name.trim() || undefined, account };
    const joined = await call("join", { body });
    setUser((await call("getSession", {})).user);
    location.assign(contestLink(joined));
  }
  return (
    <div className="sheet narrow">
      <h1>{t("ui.site.join.title")}</h1>
      {!user && (
        <p>
          {t("ui.site.join.newAccount")}{" "}
          <button type="button" className="small" onClick={() => needsSignIn.set(true)}>
            {t("ui.site.join.haveAccount")}
          </button>
        </p>
      )}
      <Form act={join} submit={t("ui.site.join.submit")}>
        <Field
          label={t("ui.site.join.code")}
          hint={t("ui.site.join.codeHint")}
          name="code"
          defaultValue={code}
          autoCapitalize="none"
          autoComplete="off"
          required
        />
        <Field label={t("ui.site.team.name")} hint={t("ui.site.join.teamNameHint")} name="team_name" maxLength={60} />
        {!user && (
          <>
            <Field label={t("ui.site.account.name")} hint={t("ui.site.join.nameHint")} name="name" required />
            <Field
              label={t("ui.site.account.id")}
              hint={t("ui.site.join.idHint")}
              name="id"
              autoComplete="username"
              autoCapitalize="none"
              required
            />
            <NewPasswordFields />
          </>
        )}
      </Form>
    </div>
  );
}
