/** Reads `2 6 8`, `2,6,8` or, where no face has two digits, `268`. */
export function readFaces(
  text: string,
  count: number,
  sides: number,
): { faces: number[]; problem?: string } {
  const words = text.match(sides < 10 ? /[^\s,;]/g : /[^\s,;]+/g) ?? [];
  const faces = words.map(Number);
  const wrong = words.find((word) => !/^\d+$/.test(word) || +word < 1 || +word > sides);
  if (wrong) return { faces, problem: `A D${sides} shows 1 to ${sides}, not “${wrong}”.` };
  if (faces.length === count) return { faces };
  const wanted = count === 1 ? 'one face' : `${count} faces`;
  return { faces, problem: `Type ${wanted}: there are ${faces.length} so far.` };
}
