import { readdirSync } from "node:fs";
import { join } from "node:path";
import { tidyText } from "../formats/text.ts";
import type { SourceFile } from "../formats/world/files.ts";
import { BUNDLED, DEFAULT_WORLD, KIT } from "./bundled.ts";

/** What delves are dealt from, in one order on every system. They borrow the adventure's pictures. */
export function kitFiles(): SourceFile[] {
  const under = (folder: string, ending: string): string[] =>
    readdirSync(join(BUNDLED, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(ending))
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`).sort();
  return [...under(DEFAULT_WORLD, ".pictures.yaml"), ...under(KIT, ".yaml")].map((name) => (
    { name, text: tidyText(Deno.readTextFileSync(join(BUNDLED, name))) }
  ));
}
