import type { advice as english } from '../en/advice.ts';

export const advice: typeof english = {
  advice: {
    left: '左',
    right: '右',
    fromStart: '从一开始',
    from: (height) => `从 ${height} 高度起`,
    fromTime: (seconds) => `从计时 ${seconds} 秒起`,
    brake: (when, how) => `${when}，${how}，就来得及刹住。`,
    levelAndBrake: (when, level, how) => `${when}，${level}，并${how}，就来得及刹住。`,
    'stop-drift': (when, lean, side) => `${when}，保持高度，向${side}倾斜 ${lean}，直到不再横移。`,
    'level-out': (when, level) => `${when}，${level}，并保持直立。`,
    climb: (when, level, how) => `你撞上了山坡。${when}，${level}，并${how}。`,
    'sink-faster': (when, sink) => `燃料耗尽了。${when}，保持直立，以 ${sink} 持续下降。`,
    'burn-late': (height) =>
      `燃料耗尽了。先关机下落到 ${height}，再直立点火，把下降速度减到安全范围并保持。`,
    'to-pad': (way, side) => `着陆台的中心在${side}边 ${way} 处。`,
    'to-good-ground': (way, side) => `${side}边 ${way} 处就有平坦的空地。`,
    precision: {
      soft: (sink, limit) => `触地速度 ${sink}，不超过 ${limit} 才算轻柔。`,
      centred: (miss, limit) => `你离标记 ${miss}，不超过 ${limit} 才算居中。`,
      'all-soft': (sink, limit) => `最重的一次触地是 ${sink}，不超过 ${limit} 才算轻柔。`,
      prompt: (time, limit) => `你用了 ${time}，这颗星只允许 ${limit}。`,
      gates: (off, limit) => `有一个圆环你偏了半径的 ${off}，这颗星只允许 ${limit}。`,
    },
    overPar: (burned, par) =>
      `你用掉了 ${burned} 的燃料，这颗星只允许 ${par}。多下落一段，晚些减速。`,
    quicker: (gap) => `三颗星全拿。再快 ${gap} 就有翼章：王牌减速晚，落地重。`,
    'save-fuel': (burned) => `你用掉了 ${burned} 的燃料。多下落一段，晚些减速。`,
    bolder: (times) => `飞得漂亮。试试窄着陆台，得分 ×${times}。`,
    'hover-less': (seconds) => `你悬停了 ${seconds} 秒。保持下降，就能省下这些燃料。`,
    perfect: '无可挑剔，飞得真漂亮。',
    hurry: '倾斜再大些，减速再晚些。时间多半耗在最后几米。',
    'spend-less': '燃料耗尽了。悬停最费燃料，别停下，遇到加注点就加满。',
  },
};
