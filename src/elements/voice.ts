import { languagesFor } from '../text/catalogue.ts';

/** A voice of this device for a language. Some browsers also list voices that send the text away, and we use none. */
export function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(({ localService }) => localService);
  const [exact, main] = languagesFor(lang);
  const speaking = (part: 0 | 1, tag?: string): SpeechSynthesisVoice | undefined =>
    voices.find((voice) => languagesFor(voice.lang)[part] === tag);
  return speaking(0, exact) ?? speaking(1, main);
}

export function speak(words: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.9 }));
}
