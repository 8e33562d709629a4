import { afterEach, beforeEach, expect, it } from 'vitest';
import { ServerError } from '../../../../src/data/api/client.ts';
import { Progress } from '../../../../src/data/progress/progress.ts';
import { Outbox, pupilsWithOutbox } from '../../../../src/features/classroom/outbox.ts';

const NO_WORK = { attempts: [], drafts: [], puzzles: [] };
const attempt = (id, level = 'pond') => ({ id, course: 'c', level, at: 1, shown: { stars: 0 } });

let progress, outbox, received, answer;

beforeEach(() => {
  received = [];
  answer = () => undefined;
  progress = new Progress('ann');
  outbox = new Outbox('ann', progress, async (_, batch) => {
    await answer(batch);
    received.push(...batch.attempts.map(({ id }) => id), ...batch.drafts.map(({ presses }) => presses));
    received.push(...batch.disowned.map((id) => `not ${id}`));
  });
  outbox.open('ticket', 'Ann');
});
afterEach(() => progress.disconnect());

const save = (...attempts) => progress.merge({ ...NO_WORK, attempts });

it('sends each attempt once, however many sendings overlap', async () => {
  await save(attempt('a'), attempt('b'));
  await Promise.all([outbox.send(), outbox.send()]);
  expect(received).toEqual(['a', 'b']);
  expect(await outbox.unsentLevels()).toBe(0);
});

it('keeps work unsent through an outage', async () => {
  await save(attempt('a'), attempt('b'), attempt('c', 'lawn'));
  answer = () => Promise.reject(new ServerError());
  await expect(outbox.send()).rejects.toThrow('cannot be reached');
  expect(await outbox.unsentLevels()).toBe(2);
  answer = () => undefined;
  await outbox.send();
  expect(received).toEqual(['a', 'b', 'c']);
});

it('does not take a draft for sent when it changed on the way', async () => {
  const old = progress.saveDraft(attempt('a'), { presses: 'old' });
  answer = () => void progress.saveDraft(attempt('a'), { presses: 'new' }, old);
  await outbox.send();
  answer = () => undefined;
  await outbox.send();
  expect(received).toEqual(['old', 'new']);
});

it('lets no refused record hold up the rest, and still counts it as unsent', async () => {
  await save(...Array.from({ length: 250 }, (_, index) => attempt(`${index}`)));
  const refusal = new ServerError({ error: 'invalid', message: '' });
  answer = ({ attempts }) => attempts.some(({ id }) => id === '7') && Promise.reject(refusal);
  await outbox.send();
  expect(new Set(received).size).toBe(249);
  expect(await outbox.unsentLevels()).toBe(1);
});

it('sends again what a server has lost, and nothing that came from it', async () => {
  await save(attempt('lost'));
  await outbox.send();
  await outbox.receive({ ...NO_WORK, attempts: [attempt('elsewhere')] });
  await outbox.send();
  expect(received).toEqual(['lost', 'lost']);
});

it('does not take back an attempt that was disowned before the server heard of it', async () => {
  await progress.merge({ ...NO_WORK, disowned: ['a'] });
  await outbox.receive({ ...NO_WORK, attempts: [attempt('a')] });
  await outbox.send();
  await outbox.send();
  expect([received, (await progress.work()).attempts]).toEqual([['not a'], []]);
});

it('lets an edit win over a draft from a device whose clock is ahead', async () => {
  const ahead = { course: 'c', level: 'pond', at: Date.now() + 3_600_000, presses: 'theirs' };
  await outbox.receive({ ...NO_WORK, drafts: [ahead] });
  progress.saveDraft(ahead, { presses: 'mine' }, ahead);
  await outbox.receive({ ...NO_WORK, drafts: [ahead] });
  await outbox.send();
  expect(received).toEqual(['mine']);
});

it('leaves neither work nor ticket once it is erased', async () => {
  await save(attempt('a'));
  await outbox.erase();
  expect([await progress.work(), pupilsWithOutbox(progress.device)]).toEqual([NO_WORK, []]);
});
