import type { StaffTeam } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { ActionButton } from "../actions.tsx";
import { call } from "../client.ts";
import { Badge } from "../parts.tsx";

type Member = StaffTeam["members"][number];

export function PersonName({ person: { id, name, has_signed_in } }: { person: Member }): ReactNode {
  const { t } = useTranslation();
  return (
    <span>
      {name} <small>{id}</small> {!has_signed_in && <Badge>{t("ui.site.people.neverSignedIn")}</Badge>}
    </span>
  );
}

export function NewPassword({ name, password }: { name: string; password: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <output className="site-notice is-warning">
      <span>{t("ui.site.people.newPassword", { name })}</span> <code className="secret">{password}</code>
    </output>
  );
}

/** Someone with the buttons that act on them. Only the organiser can remove people. */
export function Person({ slug, person, canRemove }: { slug: string; person: Member; canRemove: boolean }): ReactNode {
  const { t } = useTranslation();
  const { id, name } = person;
  const [password, setPassword] = useState<string>();
  return (
    <>
      <div className="sheet-head">
        <PersonName person={person} />
        <div className="buttons">
          <ActionButton
            className="small"
            question={t("ui.site.people.resetQuestion", { name })}
            act={async () => setPassword((await call("resetPassword", { slug, body: { id } })).password)}
          >
            {t("ui.site.people.reset")}
          </ActionButton>
          {canRemove && (
            <ActionButton
              className="small danger"
              question={t("ui.site.people.removeQuestion", { name })}
              act={() => call("removePerson", { slug, query: { id } })}
            >
              {t("ui.site.people.remove")}
            </ActionButton>
          )}
        </div>
      </div>
      {password && <NewPassword {...{ name, password }} />}
    </>
  );
}
