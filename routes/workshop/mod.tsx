import { type Context, Hono } from "hono";
import { Buffer } from "node:buffer";
import { Unreadable } from "../../formats/saves.ts";
import { looksLikeMap, MAP_BYTES } from "../../formats/trizbort/mod.ts";
import { joined, type SourceFile } from "../../formats/world/files.ts";
import { askedFor } from "../delve/asked.ts";
import { createDraft, DRAFT_BYTES } from "../../store/drafts/drafts.ts";
import { listDrafts } from "../../store/games/listing.ts";
import { hashOf, randomId } from "../../store/kv/secrets.ts";
import { deleteDraft } from "../../store/players/deleting.ts";
import { findVisitor } from "../../store/players/players.ts";
import { DraftsPage } from "../../views/workshop/drafts.tsx";
import { GuidePage } from "../../views/workshop/guide.tsx";
import { formsRoutes } from "../forms/mod.tsx";
import { formOf, ticketOf, type Upload, uploadOf } from "../http/bodies.ts";
import { identifySender, identifyVisitor } from "../http/cookie.ts";
import { doneFor, quoted, sayDone, sparedText } from "../http/done.ts";
import { Refusal, type Site } from "../site.ts";
import { editorRoutes } from "./editor.tsx";
import { template } from "./static-files.ts";

/** UTF-16 takes twice the room. */
const UPLOAD_BYTES = 2 * Math.max(MAP_BYTES, DRAFT_BYTES);

/** `isNew` is for a world that the workshop has made, and so may give an IFID. */
type Start = {
  readonly text: string;
  readonly images?: readonly SourceFile[];
  readonly isNew: boolean;
};

function withIfid(text: string): string {
  return text.replace(
    /^format: .*\n/m,
    (line) => `${line}ifid: ${crypto.randomUUID().toUpperCase()}\n`,
  );
}

function refuse(status: 413 | 422, text: string): never {
  throw new Refusal(status, `${text} No draft was made.`, "/workshop");
}

export function workshopRoutes(site: Site): Hono {
  const { store, bundled, limit, background } = site;

  async function list(c: Context): Promise<Response> {
    const visitor = await findVisitor(store, identifyVisitor(c));
    const [drafts, done] = [await listDrafts(store, visitor), doneFor(c, visitor)];
    const worlds = [...bundled.editions].map(([slug, read]) => ({
      slug,
      title: read().world.title,
    }));
    return await c.render(<DraftsPage {...{ drafts, worlds, done }} ticket={randomId(9)} />);
  }

  async function begin(
    c: Context,
    { text, images = [], isNew }: Start,
    ticket: string,
    view: string = "",
  ): Promise<Response> {
    if (Buffer.byteLength(text) > DRAFT_BYTES) {
      refuse(413, `A draft can have ${DRAFT_BYTES / 1e6} MB.`);
    }
    const hash = identifySender(c);
    const id = hashOf(`${hash} ${ticket} ${text}${images.map((it) => it.text)}`).slice(0, 16);
    await createDraft(store, hash, id, isNew ? withIfid(text) : text, images);
    return c.redirect(`/workshop/${id}${view}`, 303);
  }

  async function copy(c: Context): Promise<Response> {
    limit(c, "making");
    const form = await formOf(c);
    if (form.get("view") === "forms") {
      return await begin(c, { text: template("one-room"), isNew: true }, ticketOf(form), "/map");
    }
    if (form.has("delve")) {
      const { seed, is } = askedFor(form.get("delve"));
      if (is === "today") refuse(422, "Today's delve can be copied from tomorrow on.");
      limit(c, "moving");
      const { files } = await site.delves.other(seed, identifySender(c));
      return await begin(c, { text: joined(files), isNew: true }, ticketOf(form));
    }
    const slug = form.get("copy");
    const edition = slug
      ? bundled.editions.get(slug)?.() ?? refuse(422, "There is no such world.")
      : null;
    return await begin(
      c,
      { text: edition ? joined(edition.files) : template(), isNew: true },
      ticketOf(form),
    );
  }

  async function startIn({ name, bytes }: Upload, hash: string): Promise<Start> {
    const { text, images } = await background.result("open", bytes, hash).catch((error) => {
      if (error instanceof Unreadable) refuse(422, error.message);
      throw error;
    });
    if (!text.trim()) refuse(422, "That file is empty.");
    if (text.includes("\0")) refuse(422, "That file is not text. A world is YAML or JSON.");
    if (!looksLikeMap(text)) return { text, images, isNew: false };
    const { imported } = await background.result("map", { text, name }, hash);
    return "text" in imported!
      ? { text: imported.text, isNew: true }
      : refuse(422, imported!.fault);
  }

  async function upload(c: Context): Promise<Response> {
    const hash = identifySender(c);
    limit(c, "moving");
    const file = await uploadOf(c, UPLOAD_BYTES);
    return await begin(c, await startIn(file, hash), file.ticket);
  }

  async function remove(c: Context): Promise<Response> {
    const hash = identifySender(c);
    const deleted = await deleteDraft(store, hash, c.req.param("id")!);
    const done = deleted
      ? `The draft ${quoted(deleted.titles[0])} has been deleted.${sparedText(deleted)}`
      : "That draft is not among this browser's. It may have been deleted already.";
    return await sayDone(c, store, hash, "/workshop", done);
  }

  return new Hono().get("/workshop", list).post("/workshop", copy).post("/workshop/upload", upload)
    .get("/workshop/guide", (c) => c.render(<GuidePage />))
    .post("/workshop/:id{[\\w-]{16}}/delete", remove).route("/", editorRoutes(site)).route(
      "/",
      formsRoutes(site),
    );
}
