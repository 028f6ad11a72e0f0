import { drawLabel, type Pen, type Scene, type Shape, TURN, type Vector, type View } from "@agon/core";

const DEFAULT_COLOR = "#ffffff";
const TEXT_PIXELS = 13;

/** A bot's debug shapes, over the board. */
export function drawShapes(pen: Pen, view: View, { from, pixel }: Scene, shapes: readonly Shape[]): void {
  const locate = (x: number, y: number): Vector => view.locate?.(from, { x, y }) ?? { x, y };
  pen.lineWidth = 2 * pixel;
  for (const shape of shapes) {
    // A colour that the browser cannot read leaves the one before it in force.
    pen.strokeStyle = pen.fillStyle = DEFAULT_COLOR;
    pen.strokeStyle = shape.color ?? DEFAULT_COLOR;
    pen.beginPath();
    if (shape.type === "line") {
      for (const { x, y } of shape.points.map(([x, y]) => locate(x, y))) pen.lineTo(x, y);
    } else {
      const { x, y } = locate(shape.x, shape.y);
      if (shape.type === "text") drawLabel(pen, shape.text, x, y, TEXT_PIXELS * pixel, shape.color ?? DEFAULT_COLOR);
      if (shape.type === "circle") pen.arc(x, y, Math.abs(shape.radius), 0, TURN);
      if (shape.type === "rect") {
        const far = locate(shape.x + shape.width, shape.y + shape.height);
        pen.rect(x, y, far.x - x, far.y - y);
      }
    }
    pen.stroke();
  }
}
