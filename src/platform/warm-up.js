// Goes into the page itself, and uses the time that the game's script takes to download.

{
  // The likeliest language would otherwise be asked for only after that script had run.
  const files = JSON.parse(document.currentScript.dataset.files);
  const link = document.createElement('link');
  link.rel = 'modulepreload';
  link.href = navigator.languages.map((tag) => files[tag.split('-')[0]]).find(Boolean) || files.en;
  document.head.append(link);

  // A browser is slow the first time that it formats a number, or looks for a glyph.
  setTimeout(() => {
    const pen = document.createElement('canvas').getContext('2d');
    if (!pen) return;
    pen.font = '500 16px system-ui, sans-serif';
    pen.measureText(`←↓${(0.5).toLocaleString()}`);
  });
}
