// Says why the game cannot start. The build puts this into the page itself, ahead of the game, so
// that it needs no download. It keeps to ES5, for the browsers that cannot parse the game. ES5 has
// no comma after a call's last argument, so Prettier must not add one.

(function () {
  /** The first reason stands. main.ts does not start the game once there is one. */
  function refuse(english, chinese) {
    window.refusal = window.refusal || '<p>' + english + '<p lang="zh">' + chinese;
    show();
  }

  function show() {
    if (!window.refusal || !document.getElementById('screen')) return;
    // An installed game has no reload button but this one.
    document.getElementById('screen').innerHTML =
      '<section class="panel" data-screen="message" role="alert"><h1>Apollo 11</h1>' +
      window.refusal +
      '</p><button class="button">Reload 刷新</button></section>';
    document.querySelector('#screen button').onclick = function () {
      location.reload();
    };
  }

  function tooOld() {
    // prettier-ignore
    refuse(
      'This browser is too old. The game needs Safari/iOS 16.4, Chrome 111 or Firefox 121.',
      '浏览器太旧，需要 Safari/iOS 16.4, Chrome 111 或 Firefox 121。'
    );
  }

  function notDownloaded() {
    refuse('The game did not download. Check the connection.', '下载失败，请检查网络。');
  }

  function isOurs(url) {
    return url.indexOf(location.href.replace(/[^/?#]*([?#].*)?$/, 'assets/')) === 0;
  }

  function onError(event) {
    // Once the game has started, it explains its own faults.
    if (window.apollo11) return;
    // A script that the host or an extension added does not count. Nor does the preloaded language,
    // which is a guess: the build marks only what the game needs with `crossorigin`.
    if (event.target.crossOrigin && isOurs(event.target.src || event.target.href)) notDownloaded();
    if (event.error instanceof SyntaxError && isOurs(event.filename)) tooOld();
  }

  // These came last to Safari, Chrome and Firefox, so a browser that has them has all the rest.
  if (!window.OffscreenCanvas || ![].toSorted || !CSS.supports('selector(:has(a))')) {
    tooOld();
  } else if (
    !document.createElement('canvas').getContext('2d') ||
    !new OffscreenCanvas(1, 1).getContext('2d')
  ) {
    refuse('This browser blocks canvas. The game needs it.', '浏览器禁用了 canvas，请启用。');
  }

  addEventListener('DOMContentLoaded', show);
  addEventListener('no-language', notDownloaded);
  // A failed download does not bubble, so this listens in the capture phase.
  addEventListener('error', onError, true);
})();
