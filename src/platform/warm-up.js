// Goes into the page itself, and uses the time that the game's script takes to download.

{
  // These would otherwise be asked for only after that script had run, which costs a round trip.
  const { languages, views } = JSON.parse(document.currentScript.dataset.files);
  const spoken = navigator.languages.map((tag) => languages[tag.split('-')[0]]).find(Boolean);
  for (const href of [spoken || languages.en, ...(location.hash.includes('/fly/') ? views : [])]) {
    const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href });
    document.head.append(link);
  }

  // A browser is slow the first time that it formats a number, or looks for a glyph.
  setTimeout(() => {
    const pen = document.createElement('canvas').getContext('2d');
    if (!pen) return;
    pen.font = '500 16px system-ui, sans-serif';
    pen.measureText(`←↓${(0.5).toLocaleString()}`);
  });
}
