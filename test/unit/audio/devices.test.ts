import { afterEach, describe, expect, it, vi } from 'vitest';
import { vibrate } from '../../../src/audio/haptics.ts';
import { createSound, ignoreSilentSwitch } from '../../../src/audio/sound.ts';
import { createSpeech } from '../../../src/audio/speech.ts';

afterEach(() => vi.unstubAllGlobals());

describe('a device with no sound, speech or motor', () => {
  it('takes every call without an error', () => {
    vi.stubGlobal('navigator', {});
    const sound = createSound();
    const speech = createSpeech();
    expect(() => {
      sound.unlock();
      sound.setVolume(0.5);
      sound.update({ throttle: 1, turn: 1, warning: 'alarm', ear: null });
      sound.play('crash');
      sound.setActive(false);
      vibrate('crash');
      ignoreSilentSwitch(true);
      speech.prime();
      speech.stop();
    }).not.toThrow();
    expect(speech.speak('10', 'en')).toBe(false);
  });
});

describe('haptics', () => {
  it('reach the phone and every gamepad that can rumble', () => {
    const playEffect = vi.fn(() => Promise.reject(new Error('unplugged')));
    const phone = vi.fn();
    const gamepads = [null, {}, { vibrationActuator: { playEffect } }];
    vi.stubGlobal('navigator', {
      userActivation: { hasBeenActive: true },
      vibrate: phone,
      getGamepads: () => gamepads,
    });
    vibrate('contact');
    expect(phone).toHaveBeenCalledOnce();
    expect(playEffect).toHaveBeenCalledExactlyOnceWith('dual-rumble', expect.anything());
  });
});

describe('speech', () => {
  function voiceChosen(language, voices) {
    const spoken: { lang: string }[] = [];
    vi.stubGlobal('SpeechSynthesisUtterance', class {});
    vi.stubGlobal('speechSynthesis', {
      getVoices: () => voices,
      cancel() {},
      speak(utterance) {
        spoken.push(utterance);
        utterance.onstart();
      },
    });
    expect(createSpeech().speak('10', language)).toBe(spoken.length > 0);
    return spoken[0]?.lang;
  }
  const local = (lang) => ({ lang, localService: true });

  it('never uses a voice on a server, or of another language', () => {
    const voices = [{ lang: 'en-US', localService: false }, local('de-DE')];
    expect(voiceChosen('en', voices)).toBeUndefined();
  });

  it("prefers the device's default", () => {
    const voices = [local('en-US'), { ...local('en-GB'), default: true }];
    expect(voiceChosen('en', voices)).toBe('en-GB');
  });

  it('speaks Simplified Chinese in Mandarin', () => {
    expect(voiceChosen('zh-Hans', [local('zh-HK'), local('zh_CN')])).toBe('zh_CN');
  });
});
