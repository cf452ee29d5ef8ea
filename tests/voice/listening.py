"""A TV page with no speech synthesis of its own, and a note of what it asks for and plays."""

# The voice is told from the music by its bytes, which come over the socket and through `atob`.
# `busy` counts the pieces of speech that have been asked for and not decoded, or are playing.
LISTENER = """
delete window.speechSynthesis;
Object.assign(window, { asked: [], played: [], busy: 0, hurry: 1 });
const sizesFromHub = new Set();
const voices = new WeakSet();

const stringify = JSON.stringify;
JSON.stringify = (value, ...rest) => {
  if (value?.[0] === "say") {
    asked.push(value[1].text);
    busy++;
  }
  return stringify(value, ...rest);
};
const parse = JSON.parse;
JSON.parse = (...given) => {
  const value = parse(...given);
  if (value?.[0] === "voice") window.hasVoice = value[1].ready;
  return value;
};
const decodeText = window.atob;
window.atob = (text) => {
  const bytes = decodeText(text);
  sizesFromHub.add(bytes.length);
  return bytes;
};
const decode = AudioContext.prototype.decodeAudioData;
AudioContext.prototype.decodeAudioData = async function (bytes) {
  const isVoice = sizesFromHub.has(bytes.byteLength);
  const buffer = await decode.call(this, bytes);
  if (isVoice) {
    voices.add(buffer);
    setTimeout(() => busy--);
  }
  return buffer;
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  if (voices.has(this.buffer)) {
    const sound = { buffer: this.buffer, at: Date.now() };
    busy++;
    this.playbackRate.value = hurry;
    this.addEventListener("ended", () => setTimeout(() => busy--));
    // The caption is drawn a moment after the line begins.
    setTimeout(() => {
      played.push({ ...sound, caption: document.querySelector(".caption")?.textContent ?? "" });
    });
  }
  return start.apply(this, when);
};
"""


def listening_tv(guests, table, **options):
    tv = guests.tv_of(table, script=LISTENER, **options)
    tv.mouse.click(1, 1)
    tv.wait_for_function("() => window.hasVoice")
    return tv
