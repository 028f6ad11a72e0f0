import { type Contest, type GameFacts, MAX_CODE_LENGTH, type Team } from "@agon/site/api";
import { type ReactNode, useState } from "react";
import { download, useDroppedFiles } from "../../files.tsx";
import { useTranslation } from "../../i18n/language.ts";
import { useCtrlShortcuts } from "../../keys.ts";
import { Loading, Problem } from "../../notice.tsx";
import { askBeforeLosing } from "../../unsaved-work.ts";
import { useUser } from "../account/session.ts";
import { useAction } from "../actions.tsx";
import { call } from "../client.ts";
import type { TabProps } from "../contest/tab.ts";
import { useGameFacts, useTerms } from "../game.ts";
import { Section } from "../parts.tsx";
import { ClosedNotice } from "../team/upload.tsx";
import { useOwnTeam } from "../team/use-team.ts";
import { useVersion, VersionCheck } from "../team/version-check.tsx";
import { CodeEditor } from "./code-editor.tsx";
import { type Draft, type KeptDraft, useDraft } from "./draft.ts";
import { RunResult } from "./run-result.tsx";
import { codeFrom, type Origin, StartFrom } from "./start-from.tsx";
import "./code.css";

interface PageProps {
  readonly contest: Contest;
  readonly team: Team;
  readonly facts: GameFacts;
}

type DraftProps = PageProps & Pick<KeptDraft, "change"> & { readonly draft: Draft };

function RunPanel({ contest, team, facts, draft, change }: DraftProps): ReactNode {
  const { t } = useTranslation();
  const wordFor = useTerms(contest.game);
  const [opponent, setOpponent] = useState(facts.bots[0]);
  const [seat, setSeat] = useState(0);
  const { start, isBusy, error } = useAction(async () => {
    const { file_name, code } = draft;
    if (code.trim() === "") throw new Error(t("ui.site.code.empty"));
    if (code.length > MAX_CODE_LENGTH) throw new Error(t("ui.site.code.tooLong", { max: MAX_CODE_LENGTH }));
    const match = await call("run", { slug: contest.slug, team: team.id, body: { file_name, code, opponent, seat } });
    change({ run: match.id });
  });
  useCtrlShortcuts({ Enter: () => start() });
  return (
    <section className="sheet" aria-label={t("ui.site.code.run")}>
      <div className="buttons">
        <button type="button" className="primary" aria-busy={isBusy} onClick={() => start()}>
          {t("ui.site.code.run")}
        </button>
        <select
          aria-label={t("ui.site.challenge.opponent")}
          value={opponent}
          onChange={({ target }) => setOpponent(target.value)}
        >
          {facts.bots.map((bot) => (
            <option key={bot} value={bot}>
              {t("ui.site.code.against", { bot })}
            </option>
          ))}
        </select>
        <select aria-label={t("ui.watch.seat")} value={seat} onChange={({ target }) => setSeat(Number(target.value))}>
          {Array.from({ length: contest.setup.seats }, (_, seat) => (
            <option key={seat} value={seat}>
              {contest.roles[seat] ? wordFor(contest.roles[seat]) : t("ui.app.seat", { seat })}
            </option>
          ))}
        </select>
        <small>{t("ui.site.code.runsUsed", team.quotas.practice)}</small>
      </div>
      {error && <Problem message={error} />}
      <RunResult contest={contest} id={draft.run} />
    </section>
  );
}

function CodePanel({ contest, team, draft, change, children }: DraftProps & { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const place = { slug: contest.slug, team: team.id };
  const file = (): File => new File([draft.code], draft.file_name);
  const { start, isBusy, result, error } = useAction(() =>
    call("upload", { ...place, query: { name: draft.file_name }, body: file() }),
  );
  const version = useVersion(result && { ...place, number: result.number }).value;
  // The draft is saved already, and the browser would offer to save the page.
  useCtrlShortcuts({ s: () => undefined });
  const submit = (
    <div className="buttons">
      <button type="button" onClick={() => download(file())}>
        {t("ui.site.version.download")}
      </button>
      <button type="button" disabled={!team.can_upload} aria-busy={isBusy} onClick={() => start()}>
        {t("ui.site.code.submit")}
      </button>
    </div>
  );
  return (
    <Section title={draft.file_name} aside={submit}>
      <ClosedNotice {...{ contest, team }} />
      {error && <Problem message={error} />}
      {version && <VersionCheck {...{ contest, version }} />}
      <CodeEditor fileName={draft.file_name} code={draft.code} onChange={(code) => change({ code, is_edited: true })} />
      {children}
    </Section>
  );
}

function Workbench({ user, ...props }: PageProps & { user: string }): ReactNode {
  const { t } = useTranslation();
  const { contest, team } = props;
  const { draft, isKept, change } = useDraft(user, contest.slug);
  const [opened, setOpened] = useState(0);
  const { start, error } = useAction(async (origin: Origin) => {
    if (draft?.is_edited && !askBeforeLosing(t("ui.site.code.replace"))) return;
    change({ ...(await codeFrom(contest, team, origin)), is_edited: false, run: undefined });
    setOpened(opened + 1);
  });
  useDroppedFiles(([file]) => start(file), { first: true });
  const choices = <StartFrom {...props} onChoose={start} />;
  const problem = error && <Problem message={error} />;
  if (!draft)
    return (
      <Section title={t("ui.site.code.title")}>
        <p>{t("ui.site.code.help")}</p>
        {choices}
        {problem}
      </Section>
    );
  return (
    <div className="workbench">
      <CodePanel key={opened} {...props} {...{ draft, change }}>
        {problem}
        <small className={isKept ? undefined : "warning"}>
          {t(isKept ? "ui.site.code.kept" : "ui.site.code.notKept")}
        </small>
        <details>
          <summary>{t("ui.site.code.startAgain")}</summary>
          {choices}
        </details>
      </CodePanel>
      <RunPanel {...props} {...{ draft, change }} />
    </div>
  );
}

/** A bot of one file, which is written, run and submitted in the page. */
export function CodePage({ contest }: TabProps): ReactNode {
  const [user, team, facts] = [useUser(), useOwnTeam(contest), useGameFacts(contest.game)];
  return user && team && facts ? <Workbench user={user.id} {...{ contest, team, facts }} /> : <Loading />;
}
