import type { advice as english } from '../en/advice.ts';

export const advice: typeof english = {
  advice: {
    left: '左',
    right: '右',
    brake: (from, sink) => `从 ${from} 高起开足推力，再把下降保持在 ${sink} 左右。`,
    'level-and-brake': (from, sink) =>
      `从 ${from} 高起回正，开足推力，再把下降保持在 ${sink} 左右。`,
    'slow-down': (from, sink) => `从 ${from} 高起，把下降保持在 ${sink} 左右。`,
    'sink-faster': (fast, from, sink) =>
      `省燃料：下降保持在 ${fast} 左右，到 ${from} 高再减到 ${sink}。`,
    'stop-drift': (from) => `从 ${from} 高起逆着横移倾斜，停住就回正。`,
    'level-out': (from) => `从 ${from} 高起回正，并保持直立。`,
    'to-pad': (height) => `保持 ${height} 高，在着陆台上方停稳再下降。`,
    'to-good-ground': (height, way, side) =>
      `保持 ${height} 高，在${side}边 ${way} 的平地上方停稳再下降。`,
    'over-hills': '先爬升到比山高，再飞过去，在着陆台上方停稳。',
    hurry: '倾斜大些才飞得快，别悬停。',
    'spend-less': '悬停费燃料，别停下。',
    'fly-higher': '在圆环之间飞高些，见到上坡先爬升。',
    'follow-gold': '向后倾斜来减速。让指针和油门都对准金标。',
    'by-eye': '早些减速，在着陆台上方停稳，再慢慢下降。',
    'brake-sooner': (before) => `早些减速：离着陆台 ${before} 就向后倾斜到底，并加推力。`,
    'line-up': (dial, speed) => `错过了一个圆环。早些对准，${dial}别超过 ${speed}。`,
    'slow-for-rock': (dial, speed) => `在岩石下飞低些，${dial}别超过 ${speed}。`,
    'slow-for-ground': (dial, speed) => `见到上坡先爬升，${dial}别超过 ${speed}。`,
    'mind-roof': (gap) => `在岩石下慢慢上升，距顶保持 ${gap} 以上。`,
    'find-gap': '岩石上不能着陆。先保持高度，飞过去再下降。',
    precision: {
      soft: (sink) => `真棒！下次试试轻轻触地：低于 ${sink}。`,
      centred: (miss) => `真轻！下次试试落在标记 ${miss} 以内。`,
      'all-soft': (sink) => `真棒！下次试试每一站都轻轻触地：低于 ${sink}。`,
      prompt: (time) => `真棒！下次试试在 ${time} 内完成。`,
      gates: () => '真棒！下次试试穿过每个圆环的正中。',
    },
    underPar: (par) => `飞得好！下次晚些减速，燃料最多用 ${par}。`,
    'keep-speed': (par) => `飞得好！下次飞快些，燃料最多用 ${par}。`,
    'save-fuel': '飞得好！下次晚些减速，省点燃料。',
    quicker: (gap) => `三颗星全拿！再快 ${gap} 就能赢得翼章。`,
    bolder: (times) => `飞得好！下次试试窄着陆台，得分 ×${times}。`,
    perfect: '飞得真漂亮！',
  },
};
