/** A field of 40 by 30 with a wall across x = 20 that leaves a gap at y >= 24. */
export function smallMap(changes = {}) {
  return {
    width: 40,
    height: 30,
    faction_number: 2,
    human_number: 1,
    time_of_game: 2,
    walls: Array.from({ length: 40 }, (_, x) => Array.from({ length: 30 }, (_, y) => (x === 20 && y < 24 ? 1 : 0))),
    birth_places: [[[19.5, 5.5]], [[30.5, 5.5]]],
    ball_places: [
      [5.5, 15.5],
      [34.5, 15.5],
    ],
    target_places: [
      [5.5, 15.5],
      [34.5, 15.5],
    ],
    bonus_places: [[20, 27]],
    ...changes,
  };
}
