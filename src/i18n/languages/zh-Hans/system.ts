import type { system as english } from '../en/system.ts';

export const system: typeof english = {
  offline: {
    ready: '现在可以离线游玩了。',
    update: '新版本已就绪。',
    accept: '更新',
    unavailable: '离线游玩需要 HTTPS 和完整的浏览器。',
    interrupted: '网络连接中断，暂时还不能离线游玩。游戏会自动重试。',
    embedded: '在这个网页里，游戏无法保存进度和文件，也不能离线游玩。',
    noConnection: '没有网络连接',
  },
  noGo: {
    title: '无法打开',
    route: (address) => `“${address}”这个页面不存在。`,
    leg: (given) => `站数应为从 1 开始的整数，不能是“${given}”。`,
    mission: (id) => `没有名为“${id}”的任务。`,
    seed: (given, most) => `种子应为 0 到 ${most} 之间的整数，不能是“${given}”。`,
  },
  fault: { title: '程序警报', kept: '出了点问题，你的进度没有丢失。', reload: '重新加载' },
  notLoaded: '下载失败。请检查网络，然后重新加载。',
  install: {
    ios: [
      '1. 在 Safari 中点“共享”，即带箭头的方框。',
      '2. 选择“添加到主屏幕”。',
      '3. 点“添加”，联网打开一次，之后即可离线游玩。',
      '安装后的应用里没有你的进度。现在复制，再到应用里点“粘贴”，就能带过去。',
    ],
    carry: '复制我的进度',
    copied: '已复制。请在安装后的应用里点“粘贴”。',
    saved: '已保存为文件。请在安装后的应用里打开“飞行日志”，再点“导入”。',
    menu: [
      '打开浏览器菜单，选择“安装”或“添加到主屏幕”。',
      '如果是在其他应用里打开的，请先改用浏览器打开。',
    ],
    needsHttps: '安装需要 HTTPS 地址。联网时仍可在这里游玩。',
  },
};
