// Goes into the page itself, and uses the time that the game's script takes to download.

{
  // These would otherwise be asked for only after that script had run, which costs a round trip.
  const { languages, views } = JSON.parse(document.currentScript.dataset.files);
  const spoken = navigator.languages.map((tag) => languages[tag.split('-')[0]]).find(Boolean);
  for (const href of [spoken || languages.en, ...(location.hash.includes('/fly/') ? views : [])]) {
    const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href });
    document.head.append(link);
  }

  // A browser is slow the first time that it does each of these.
  const firstTimes = [
    () => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.font = '500 16px system-ui, sans-serif';
      pen.fillStyle = pen.createLinearGradient(0, 0, 0, 1);
      pen.fillText(`←↓${(0.5).toLocaleString()}`, 0, 0);
      pen.stroke(new Path2D('M0 0L1 1'));
      const layer = document.createElement('canvas').getContext('bitmaprenderer');
      layer.transferFromImageBitmap(pen.canvas.transferToImageBitmap());
    },
    () => navigator.getGamepads(),
    () => localStorage.length,
  ];
  // One that is refused does no harm here, and the game will say so itself.
  for (const job of firstTimes) setTimeout(() => void Promise.resolve().then(job).catch(Object));
}
