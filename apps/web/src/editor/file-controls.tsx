import { builtInLevel, LEVEL_NAMES, type Level } from "@agon/bomberman";
import type { LevelFormat } from "@agon/bomberman/contest";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { FilePicker } from "../files.tsx";
import { useSay } from "../i18n/language.ts";
import { useCommands } from "./commands.ts";
import { draftOf, emptyDraft } from "./draft.ts";
import type { Editor, Notice } from "./editor.ts";
import { FORMATS, openLevel, saveLevel } from "./level-files.ts";

const EMPTY = "";

const NOT_KEPT: Notice = {
  title: [
    "This browser cannot keep your draft. Save it before you leave.",
    "此浏览器无法保留草稿，请在离开前保存。",
    "此瀏覽器無法保留草稿，請在離開前儲存。",
  ],
  lines: [],
};

function NoticeBox({ notice: { title, lines }, children }: { notice: Notice; children?: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  // The panel may be scrolled away from it.
  useEffect(() => void (lines.length > 0 && box.current?.scrollIntoView({ block: "nearest" })), [lines]);
  return (
    <div ref={box} className="problem notice" role="alert">
      <strong>{useSay()(title)}</strong>
      {children}
      <ul lang="en">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

/** Starting over, opening and saving. `level` is null while the draft is invalid. */
export function FileControls({ editor, level }: { editor: Editor; level: Level | null }): ReactNode {
  const say = useSay();
  const [start, setStart] = useState(EMPTY);
  const save = (): void => void (level && saveLevel(editor, level));
  const startOver = (): void => editor.open(start === EMPTY ? emptyDraft() : draftOf(start, builtInLevel(start)));
  useCommands({ s: save });
  return (
    <>
      <div className="row">
        <h1>{say(["Level editor", "关卡编辑器", "關卡編輯器"])}</h1>
        <FilePicker onFiles={([file]) => openLevel(editor, file)}>{say(["Open…", "打开…", "開啟…"])}</FilePicker>
      </div>
      {!editor.isKept && <NoticeBox notice={NOT_KEPT} />}
      {editor.notice && (
        <NoticeBox notice={editor.notice}>
          <button
            type="button"
            className="quiet"
            aria-label={say(["Close", "关闭", "關閉"])}
            onClick={() => editor.set({ notice: undefined })}
          >
            ×
          </button>
        </NoticeBox>
      )}
      <section className="pairs">
        <select
          aria-label={say(["Start from", "起始关卡", "起始關卡"])}
          value={start}
          onChange={({ target }) => setStart(target.value)}
        >
          <option value={EMPTY}>{say(["An empty map", "空白地图", "空白地圖"])}</option>
          {LEVEL_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button type="button" onClick={startOver}>
          {say(["New", "新建", "新增"])}
        </button>
        <select
          aria-label={say(["Format", "格式", "格式"])}
          value={editor.format}
          onChange={({ target }) => editor.set({ format: target.value as LevelFormat })}
        >
          {Object.entries(FORMATS).map(([name, { label }]) => (
            <option key={name} value={name}>
              {say(label)}
            </option>
          ))}
        </select>
        <button type="button" disabled={!level} onClick={save}>
          {say(["Save", "保存", "儲存"])}
        </button>
      </section>
    </>
  );
}
