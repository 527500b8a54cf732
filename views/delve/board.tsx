import type { JSX } from "hono/jsx/jsx-runtime";

type Row = Record<"id" | "name", string> & Record<"score" | "rounds" | "rests" | "deaths", number>;

export type BoardProps = {
  day: string;
  top: readonly Row[];
  /** The reader's. One that the operator removed is null. */
  own: readonly { readonly entry: Row | null }[];
};

/** Runs that are level share a place. */
function placeOf(top: readonly Row[], { score, rounds }: Row): number {
  return top.findIndex((it) => it.score === score && it.rounds === rounds) + 1;
}

export function Board({ day, top, own }: BoardProps): JSX.Element {
  const mine = own.flatMap(({ entry }) => entry ?? []);
  const rows = [...top, ...mine.filter(({ id }) => !top.some((it) => it.id === id))];
  return (
    <section>
      <h2>The board</h2>
      {rows.length === 0 ? <p>Nobody is on it.</p> : (
        <table class="figures board">
          <thead>
            <tr>
              {["#", "Name", "Score", "Rests", "Deaths", "Rounds"].map((it) => (
                <th scope="col">{it}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr aria-current={mine.some(({ id }) => id === row.id) ? "true" : undefined}>
                <td>{placeOf(top, row) || `>${top.length}`}</td>
                <th scope="row">
                  <bdi>{row.name}</bdi>
                </th>
                {[row.score, row.rests, row.deaths, row.rounds].map((it) => <td>{it}</td>)}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="aside">
        It is for fun. There are no accounts, so anyone can try a delve in another browser first.
      </p>
      {mine.map(({ id }) => (
        <form class="choices" method="post" action={`/delve/${day}/withdraw`}>
          <button type="submit" name="entry" value={id}>Take my entry off</button>
        </form>
      ))}
    </section>
  );
}
