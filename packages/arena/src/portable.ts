// What the contest site's pages share with the arena. It needs nothing of Node.
export { BYTE_ORDER_MARK, formatCsv } from "./files/csv.ts";
export { isJunk } from "./submissions/junk.ts";
