import type { User } from "@agon/site/api";
import type { ReactNode } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { linkTo, useRoute } from "../../route.ts";
import { mayDiscardWork } from "../../unsaved-work.ts";
import { ActionButton } from "../actions.tsx";
import { call, needsSignIn } from "../client.ts";
import { setUser } from "./session.ts";
import "./account.css";

async function signOut(): Promise<void> {
  if (!mayDiscardWork()) return;
  // A session that has ended cannot be ended again.
  if ((await call("getSession", {})).user) await call("signOut", {});
  setUser(null);
}

/** Who is signed in, at the top of each page. */
export function AccountBar({ user }: { user: User | null }): ReactNode {
  const { t } = useTranslation();
  const { path } = useRoute();
  return (
    <>
      <div className="account-bar buttons">
        {user ? (
          <>
            <span>{user.name}</span>
            <a href={linkTo("account")}>{t("ui.site.account.password")}</a>
            <ActionButton className="quiet" act={signOut}>
              {t("ui.site.account.signOut")}
            </ActionButton>
          </>
        ) : (
          path[1] &&
          !needsSignIn.isSet && (
            <button type="button" className="small" onClick={() => needsSignIn.set(true)}>
              {t("ui.site.account.signIn")}
            </button>
          )
        )}
      </div>
      {user?.has_first_password && path[0] !== "account" && !needsSignIn.isSet && (
        <div className="site-notice is-warning">
          <p>{t("ui.site.account.firstPassword")}</p>
          <a className="button primary" href={linkTo("account", { next: path.join("/") })}>
            {t("ui.site.account.choosePassword")}
          </a>
        </div>
      )}
    </>
  );
}
