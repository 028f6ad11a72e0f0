/** What systems, editors and version control leave about. It is no part of a bot, and would only change its hash. */
const JUNK =
  /^(__MACOSX|__pycache__|\.(mypy|ruff|pytest)_cache|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.git|\.idea|\.vs|\.vscode|\.venv)$/i;

export const isJunk = (name: string): boolean => JUNK.test(name);
