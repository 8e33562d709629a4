import { expect, it } from 'vitest';
import { bestVoice } from '../../../src/ui/kit/voice.ts';

const voice = (name, lang, more = {}) => ({ name, voiceURI: name, lang, localService: true, default: false, ...more });
const chosen = (voices, lang) => bestVoice(voices, lang)?.name;

it('takes a natural voice, even of another region, before a joke or a robot', () => {
  const voices = [voice('Albert', 'en-US'), voice('Eddy (English (US))', 'en-US'), voice('Daniel', 'en-GB')];
  expect(chosen(voices, 'en-US')).toBe('Daniel');
});

it('knows a joke voice by its id where its name is translated, and never uses one', () => {
  const bells = voice('Cloches', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.Bells', default: true });
  expect(chosen([bells, voice('Bad News', 'en-US')], 'en')).toBeUndefined();
});

it('takes a robotic voice where there is no other', () => {
  expect(chosen([voice('Grandma (Japanese (Japan))', 'ja-JP'), voice('Samantha', 'en-US')], 'ja')).toMatch(/Grandma/);
});

it("prefers the pupil's region, and then the device's default", () => {
  const voices = [voice('Karen', 'en-AU'), voice('Daniel', 'en_GB'), voice('Samantha', 'en-US', { default: true })];
  expect([chosen(voices, 'en-GB'), chosen(voices, 'en')]).toEqual(['Daniel', 'Samantha']);
});

it('uses no voice that sends the text away', () => {
  expect(chosen([voice('Online', 'en-US', { localService: false })], 'en')).toBeUndefined();
});
