import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { imageFile } from "../formats/images.ts";
import { tidyText } from "../formats/text.ts";
import { ABOUT, type SourceFile, WORLD_NAME } from "../formats/world/files.ts";
import { Failure } from "./failure.ts";
import { exists } from "./files.ts";

export const BUNDLED = fileURLToPath(new URL("../worlds/", import.meta.url));

/** The world that is played and served when none is named. */
export const DEFAULT_WORLD = "trollgate";

/** The folder that delves are dealt from, which is no world itself. */
export const KIT = "delve";

/** The bundled worlds' paths, by name. */
export function bundledWorlds(): Map<string, string> {
  const entries = [...Deno.readDirSync(BUNDLED)]
    .filter(({ name, isDirectory }) =>
      isDirectory ? name !== KIT : name.endsWith(".yaml") && !name.endsWith(ABOUT)
    )
    .map(({ name }) => name).sort();
  return new Map(entries.map((name) => [name.replace(WORLD_NAME, ""), join(BUNDLED, name)]));
}

/** A file, or a folder's files in order of name. `shown` is its name in messages. */
export function filesAt(path: string, shown: string, read: (path: string) => string): SourceFile[] {
  if (!Deno.statSync(path).isDirectory) return [{ name: shown, text: read(path) }];
  const names = [...Deno.readDirSync(path)].map(({ name }) => name)
    .filter((name) => WORLD_NAME.test(name) && !name.startsWith(".")).sort();
  if (names.length === 0) throw new Failure(`The folder ${shown} has no .yaml or .json file.`);
  return names.map((name) => ({ name: join(shown, name), text: read(join(path, name)) }));
}

/** Its IFID and its cover are kept apart from it, so that an author who copies it leaves them behind. */
export function bundledFiles(name: string): SourceFile[] {
  const read = (path: string): string => tidyText(Deno.readTextFileSync(path));
  const cover = `${name}.cover.png`;
  return [
    ...[bundledWorlds().get(name)!, join(BUNDLED, name + ABOUT)]
      .flatMap((path) => filesAt(path, `worlds/${basename(path)}`, read)),
    imageFile(cover, Deno.readFileSync(join(BUNDLED, cover))),
  ];
}

/** The commands in a folder's `walkthrough.txt`, or in `NAME.walkthrough.txt` beside a file. */
export function walkthroughAt(path: string, read: (path: string) => string): string[] | undefined {
  const file = Deno.statSync(path).isDirectory
    ? join(path, "walkthrough.txt")
    : `${path.replace(WORLD_NAME, "")}.walkthrough.txt`;
  return exists(file) ? read(file).split(/\r\n?|\n/).filter((line) => line.trim()) : undefined;
}

export function bundledWalkthrough(name: string): string[] | undefined {
  const path = bundledWorlds().get(name);
  return path ? walkthroughAt(path, Deno.readTextFileSync) : undefined;
}

/** A world's address on the server: a bundled world's name, or one made from a file's. */
export function slugOf(given: string): string {
  if (bundledWorlds().has(given)) return given;
  return `own-${basename(given).replace(WORLD_NAME, "").replace(/[^\w-]+/g, "-").slice(0, 50)}`;
}
