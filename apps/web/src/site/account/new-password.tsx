import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@agon/site/api";
import type { ReactNode } from "react";
import { language, useTranslation } from "../../i18n/language.ts";
import type { Fields } from "../actions.tsx";
import { Field } from "../fields.tsx";

const INPUT = {
  type: "password",
  autoComplete: "new-password",
  minLength: MIN_PASSWORD_LENGTH,
  maxLength: MAX_PASSWORD_LENGTH,
  required: true,
};

/** It is typed twice, as the site sends no mail with which to undo a slip. */
export function NewPasswordFields(): ReactNode {
  const { t } = useTranslation();
  const hint = t("ui.site.account.passwordLength", { min: MIN_PASSWORD_LENGTH });
  return (
    <>
      <Field label={t("ui.site.account.newPassword")} hint={hint} name="new_password" {...INPUT} />
      <Field label={t("ui.site.account.repeatPassword")} name="repeated" {...INPUT} />
    </>
  );
}

export function newPasswordIn({ new_password, repeated }: Fields): string {
  if (new_password !== repeated) throw new Error(language.t("ui.site.account.passwordsDiffer"));
  return new_password;
}
