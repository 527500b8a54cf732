import { kitFiles } from "../../cli/kit.ts";
import { readKit } from "../../formats/delve/kit.ts";

export const kit = readKit(kitFiles());
