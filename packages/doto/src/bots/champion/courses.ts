import type { Vector } from "@agon/core";
import { HORIZON, type Missile } from "./missiles.ts";
import type { Scene } from "./scene.ts";

const unit = (x: number, y: number): Vector => ({ x: x / Math.sqrt(x * x + y * y), y: y / Math.sqrt(x * x + y * y) });
const quarterTurns = ({ x, y }: Vector): Vector[] => [
  { x, y },
  { x: -x, y: -y },
  { x: -y, y: x },
  { x: y, y: -x },
];
/** The tangent of a sixteenth of a turn. */
const SLANT = Math.SQRT2 - 1;

/** Sixteen unit vectors, in an order in which the first four or eight are evenly spread too. */
export const HEADINGS = [unit(1, 0), unit(1, 1), unit(1, SLANT), unit(SLANT, 1)].flatMap(quarterTurns);
/** What a hero may do for the next frames, as parts of a full step: stand, run, or go at half speed. */
export const COURSES: readonly Vector[] = [
  { x: 0, y: 0 },
  ...HEADINGS,
  ...HEADINGS.slice(0, 8).map(({ x, y }) => ({ x: x / 2, y: y / 2 })),
];

/** Simulates a hero on each of the `COURSES`. It is hurt on a set of them, which has a bit for each. */
export class Fan {
  private readonly stepX: Float64Array;
  private readonly stepY: Float64Array;
  /** For each course, the steps that fit before a wall. */
  private readonly room = new Int32Array(COURSES.length);

  constructor(private readonly scene: Scene) {
    this.stepX = Float64Array.from(COURSES, ({ x }) => x * scene.speed);
    this.stepY = Float64Array.from(COURSES, ({ y }) => y * scene.speed);
  }

  /** Finds the walls round a place. That is close enough for any start within a step of it. */
  placeAt({ x, y }: Vector): void {
    const { stepX, stepY, room } = this;
    const { atlas } = this.scene;
    for (let course = 1; course < room.length; course++) {
      let steps = 1;
      while (steps < HORIZON && atlas.isFree(x + steps * stepX[course], y + steps * stepY[course])) steps++;
      room[course] = steps - 1;
    }
  }

  /** The courses on which the missile hits a hero that is at `start` after this frame's move. */
  coursesHit(missile: Missile, start: Vector, invincibleFrames: number): number {
    const { stepX, stepY, room } = this;
    const { radius } = missile;
    let hit = 0;
    for (let frame = Math.max(missile.first, invincibleFrames + 1); frame <= missile.last; frame++) {
      const x = missile.x + frame * missile.vx - start.x;
      const y = missile.y + frame * missile.vy - start.y;
      const reach = radius + (frame - 1) * this.scene.speed;
      if (x * x + y * y > reach * reach) continue;
      for (let course = 0; course < room.length; course++) {
        const steps = Math.min(frame - 1, room[course]);
        const dx = x - steps * stepX[course];
        const dy = y - steps * stepY[course];
        if (dx * dx + dy * dy <= radius * radius) hit |= 1 << course;
      }
    }
    return hit;
  }
}

/** The lowest course in a set. `set &= set - 1` drops it. */
export const firstCourse = (set: number): number => 31 - Math.clz32(set & -set);
