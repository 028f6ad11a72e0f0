import { type ReactNode, useCallback, useState } from "react";
import { FilePicker, useDroppedFiles } from "../files.tsx";
import { useSay } from "../i18n/language.ts";
import { Guard, Loading, Problem } from "../notice.tsx";
import { openAddress, openFiles, type Wanting } from "../recording/open.ts";
import { useStore } from "../store.ts";
import { useLoad } from "../use-load.ts";
import { inbox, watchFiles } from "./inbox.ts";
import { Viewer } from "./viewer.tsx";

const NO_FILES: readonly File[] = [];

function Invitation({ error }: { error?: string }): ReactNode {
  const say = useSay();
  return (
    <div className="invitation">
      {error && <Problem message={error} />}
      <h1>{say(["Drop a replay here", "把回放文件拖到这里", "把重播檔案拖到這裡"])}</h1>
      <p>
        {say([
          "Agon's or a contest's. It stays on your computer.",
          "Agon 或原比赛的回放均可，文件不会离开你的电脑。",
          "Agon 或原比賽的重播皆可，檔案不會離開你的電腦。",
        ])}
      </p>
      <FilePicker className="primary" onFiles={watchFiles}>
        {say(["Choose a file", "选择文件", "選擇檔案"])}
      </FilePicker>
    </div>
  );
}

function Request({ wanting: { name, needs }, onFiles }: { wanting: Wanting; onFiles(files: File[]): void }): ReactNode {
  const say = useSay();
  useDroppedFiles(onFiles, { first: true });
  return (
    <div className="invitation">
      <h1>{name}</h1>
      <p>
        {say([
          `This contest replay does not hold its ${needs}. Drop that file here too.`,
          `这个比赛回放不含 ${needs}，请把该文件也拖到这里。`,
          `這個比賽重播不含 ${needs}，請把該檔案也拖到這裡。`,
        ])}
      </p>
      <FilePicker className="primary" onFiles={onFiles}>
        {say([`Choose the ${needs}`, `选择 ${needs} 文件`, `選擇 ${needs} 檔案`])}
      </FilePicker>
    </div>
  );
}

function Opening({ query, files }: { query: URLSearchParams; files: readonly File[] }): ReactNode {
  const [path, configPath] = [query.get("src"), query.get("config")];
  const [companions, setCompanions] = useState(NO_FILES);
  const { value, error } = useLoad(
    useCallback(
      () => (path === null ? openFiles([...files, ...companions]) : openAddress(path, configPath, companions)),
      [path, configPath, files, companions],
    ),
  );
  if (error !== undefined) return <Invitation error={error} />;
  if (!value) return <Loading />;
  if ("wanting" in value) return <Request wanting={value.wanting} onFiles={setCompanions} />;
  return <Viewer recording={value.recording} query={query} />;
}

/** `#/watch?src=PATH&frame=N&seat=N&debug=1`. Without `src`, it shows the files that the user gave. */
export function WatchPage({ query }: { query: URLSearchParams }): ReactNode {
  const revision = useStore(inbox);
  if (!query.has("src") && inbox.files.length === 0) return <Invitation />;
  return (
    <Guard key={revision}>
      <Opening query={query} files={inbox.files} />
    </Guard>
  );
}
