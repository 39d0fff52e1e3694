import type { system as english } from '../en/system.ts';

export const system: typeof english = {
  offline: {
    ready: '现在可以离线游玩了。',
    update: '新版本已就绪。',
    accept: '更新',
    unavailable: '离线游玩需要 HTTPS 和完整的浏览器。',
    interrupted: '网络中断，还不能离线游玩。',
    embedded: '在这个网页里，游戏不能保存，也不能离线游玩。',
    noConnection: '没有网络连接',
  },
  noGo: {
    title: '无法打开',
    route: (address) => `“${address}”这个页面不存在。`,
    leg: (given) => `站数应为从 1 开始的整数，不能是“${given}”。`,
    mission: (id) => `没有名为“${id}”的任务。`,
    seed: (given, most) => `种子应为 0 到 ${most} 之间的整数，不能是“${given}”。`,
  },
  fault: { title: '出错了', kept: '你的进度还在。', reload: '重新加载' },
  notLoaded: '下载失败。请联网后重新加载。',
  install: {
    ios: ['在 Safari 中点“共享”。', '点“添加到主屏幕”。', '联网打开一次。'],
    startsEmpty: '应用里没有你的进度。',
    carry: '复制我的进度',
    copied: '已复制。到应用里点“粘贴”。',
    saved: '已存为文件。到应用里点“飞行日志”，再点“导入”。',
    menu: ['打开浏览器菜单。', '选“安装”或“添加到主屏幕”。'],
    elsewhere: '在微信等应用里？先用浏览器打开。',
    needsHttps: '安装需要 HTTPS 地址。',
  },
};
