import { quoted, refuse } from '../../core/input/input-error.ts';
import { lookOfName, toldApart } from '../../core/input/names.ts';
import type { HandIn } from '../../data/marking/hand-ins.ts';
import type { Named } from '../../data/marking/match.ts';
import { ownRow } from '../../data/marking/register.ts';
import { texts } from './texts.ts';

/** Reads the answers of `--whose`, each `SENDER=PUPIL`, as pupils' ids by sender's id. No pupil means a row of its own. */
export function readWhose(
  answers: readonly string[],
  list: readonly Named[],
  handIns: readonly HandIn[],
): Map<string, string> {
  const names = toldApart(list.map(({ name }) => name)).map(lookOfName);
  function read(answer: string): [sender: string, pupil: string] {
    const place = `--whose ${quoted(answer)}`;
    const { sender } =
      handIns.find((handIn) => answer.startsWith(`${handIn.sender.id}=`)) ?? refuse(texts('noSuchSender'), place);
    const name = lookOfName(answer.slice(sender.id.length + 1));
    if (!name) return [sender.id, ownRow(sender.id)];
    return [sender.id, (list[names.indexOf(name)] ?? refuse(texts('noSuchPupil'), place)).id];
  }
  return new Map(answers.map(read));
}
