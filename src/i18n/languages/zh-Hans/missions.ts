import type { missions as english } from '../en/missions.ts';

export const missions: typeof english = {
  missions: {
    classic: { name: '经典模式', brief: '轻轻落在着陆台上。' },
    'school-throttle': { name: '第一课：油门', brief: '在“下降”读数为绿色时触地。' },
    'school-tilt': { name: '第二课：倾斜', brief: '靠倾斜止住横移，再下降。' },
    'school-both': { name: '第三课：双手配合', brief: '飞到着陆台上方，停稳，再下降。' },
    'school-burn': { name: '第四课：晚点火', brief: '燃料很少：先下落，再点火。' },
    daily: { name: '每日挑战', brief: '每天一次飞行，所有人都一样。' },
    'eagle-school': {
      name: '下降率杆',
      brief: '油门控制下降速度，往上推。',
    },
    'eagle-low-gate': {
      name: '低门：着陆',
      brief: '前方有巨石，飞过去再着陆。',
    },
    'eagle-high-gate': { name: '高门', brief: '着陆点就在前方。' },
    'eagle-pdi': {
      name: '动力下降',
      brief: '从轨道上减速，然后着陆。',
    },
    'eagle-orbit': {
      name: '从轨道出发',
      brief: '绕月半圈，然后着陆。',
    },
    'eagle-liftoff': {
      name: '月面起飞',
      brief: '飞上轨道，追上哥伦比亚号。',
    },
    'eagle-rendezvous': {
      name: '交会',
      brief: '飞上去与哥伦比亚号会合。',
    },
    'eagle-docking': { name: '对接', brief: '沿虚线靠上哥伦比亚号。' },
    'apollo11-1': { name: '触地灯', brief: '平坦的月海，宽阔的着陆台。' },
    'apollo11-2': { name: '西撞击坑', brief: '下方是巨石。向前飞，在“着陆点”标记附近找一块平地。' },
    'apollo11-3': { name: '燃料告急', brief: '燃料刚刚够用，没有余量悬停。' },
    'apollo12-1': { name: '定点着陆', brief: '两个撞击坑之间的小着陆台。' },
    'apollo12-2': { name: '勘测者撞击坑', brief: '越过坑沿，落到坑底。' },
    'apollo12-3': { name: '遭遇雷击', brief: '仪表全部失灵，只能目视着陆。' },
    'apollo14-1': { name: '山脊', brief: '越过山脊之前，务必保持高度。' },
    'apollo14-2': { name: '推进器故障', brief: '向左转很慢，可减速偏偏要向左倾斜。' },
    'apollo14-3': { name: '锥形撞击坑', brief: '着陆台在坑沿上，不要飞得太低。' },
    'apollo15-1': { name: '飞越亚平宁', brief: '下降很陡，而且只能轻轻触地。' },
    'apollo15-2': { name: '满载', brief: '带着月球车，推力所剩无几，要尽早减速。' },
    'apollo15-3': { name: '哈德利月溪', brief: '落到峡谷对岸的岩架上。' },
    'apollo16-1': { name: '燃料泄漏', brief: '不管是否点火，燃料都在流失。' },
    'apollo16-2': { name: '石山', brief: '没有着陆台，在台地上找一块平地。' },
    'apollo16-3': { name: '惯性', brief: '一旦转起来，不反向操纵就停不下来。' },
    'apollo17-1': { name: '冲入山谷', brief: '进场速度很快，对面的山壁就在眼前。' },
    'apollo17-2': { name: '长影', brief: '黑暗中，巨石间藏着一个小着陆台。' },
    'apollo17-3': { name: '最后的着陆', brief: '惯性、泄漏、窄着陆台，一起来了。' },
    'apollo11-4': { name: '短途跳跃', brief: '起飞，越过西撞击坑的巨石，落在绿色着陆台上。' },
    'apollo11-5': {
      name: '两件仪器',
      brief: '落在货物旁即可装货，两件都要运回。小西坑里的月震仪比较重。',
    },
    'apollo12-4': {
      name: '雪人坑群',
      brief: '按任意顺序落遍绿色着陆台。只有勘测者撞击坑里的那个能加注。',
    },
    'apollo12-5': { name: '勘测者的相机', brief: '到坑底取下探测器的相机，在时间耗尽前返回。' },
    'apollo14-4': {
      name: '一杆千里',
      brief: '谢泼德曾在这里打高尔夫。一口气越过三道山脊，或先在蓝色着陆台加注。',
    },
    'apollo14-5': {
      name: '大贝莎',
      brief: '飞过锥形撞击坑取一块大石，运下山谷。装上后几乎刹不住。',
    },
    'apollo15-4': {
      name: '冲下哈德利三角山',
      brief: '依次穿过绿色圆环，冲下山坡，在月溪的崖边停住。',
    },
    'apollo15-5': {
      name: '深入月溪',
      brief: '从没有航天员下到过这里。取到谷底的样品，限时从对岸飞出。',
    },
    'apollo16-4': {
      name: '石山台地',
      brief: '石山上三站，顺序不限。先下山加注，或者先登顶，最后再下来。',
    },
    'apollo16-5': {
      name: '月球大奖赛',
      brief: '杨曾在这里试驾月球车。依次穿过绿色圆环：下坑，上坡，再高飞回起点。',
    },
    'apollo17-4': {
      name: '橙色月壤',
      brief: '黑暗中，基地两侧各有一件货物。两件都装上，跳跃器就快飞不动了。',
    },
    'apollo17-5': { name: '翻越南山', brief: '南山挡在面前。爬得越高，落得越久。' },
  },
  dailyProblems: {
    'narrow-pad': '着陆台很窄。',
    fast: '高速进场。',
    falling: '起点很高，而且已在下坠。',
    leak: '燃料泄漏。',
    'weak-thruster': '向左转很慢。',
    momentum: '转动带有惯性。',
    heavy: '推力所剩无几。',
  },
  goals: {
    land: '着陆',
    finish: '完成',
    precision: {
      soft: (sink) => `轻柔（${sink}）居中`,
      'all-soft': (sink) => `每站都轻柔（${sink}）`,
      prompt: (time) => `${time} 内完成`,
      gates: () => '每环都走中间',
    },
    fuel: (par) => `耗油不超过 ${par}`,
    fuelInAll: (par) => `连同加注，耗油不超过 ${par}`,
    best: (time) => `个人最佳 ${time}`,
    ace: (time) => `王牌 ${time}`,
    forWings: (time) => `快过王牌飞行员的 ${time} 可得翼章`,
    autopilot: (time) => `自动驾驶 ${time}`,
  },
  sites: {
    tranquility: {
      name: '静海',
      date: '1969 年 7 月',
      about: '阿姆斯特朗飞越西撞击坑的巨石，落在一片平原上。他和奥尔德林停留了不到一天。',
    },
    procellarum: {
      name: '风暴洋',
      date: '1969 年 11 月',
      about: '火箭升空时两次被闪电击中。康拉德依然落在了离勘测者 3 号步行可达的地方。',
    },
    'fra-mauro': {
      name: '弗拉·毛罗',
      date: '1971 年 2 月',
      about: '谢泼德和米切尔拉着工具车爬向锥形撞击坑。他们辨不清方位，在离坑沿很近时折返了。',
    },
    hadley: {
      name: '哈德利－亚平宁',
      date: '1971 年 7 月',
      about: '斯科特和欧文越过亚平宁山脉，陡直下降。他们把第一辆载人月球车开到了哈德利月溪边。',
    },
    descartes: {
      name: '笛卡尔高地',
      date: '1972 年 4 月',
      about: '地质学家以为这片明亮的高地是古老的火山。杨和杜克找到的却是被撞击打碎的岩石。',
    },
    'taurus-littrow': {
      name: '陶拉斯－利特罗',
      date: '1972 年 12 月',
      about: '最后一批航天员落在高山之间的深谷里。地质学家施密特在那里发现了橙色的月壤。',
    },
  },
};
