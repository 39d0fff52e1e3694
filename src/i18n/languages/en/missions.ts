// Missions, their sites and their stars.

import type { MissionId } from '../../../modes/modes.ts';
import type { Region } from '../../../sim/regions.ts';

export const missions = {
  missions: {
    classic: { name: 'Classic', brief: 'Land gently on a pad.' },
    'school-throttle': { name: 'Lesson 1: throttle', brief: 'Touch down while SINK is green.' },
    'school-tilt': { name: 'Lesson 2: tilt', brief: 'Lean to stop the drift, then come down.' },
    'school-both': { name: 'Lesson 3: both', brief: 'Fly to the pad, stop, and come down.' },
    'school-burn': { name: 'Lesson 4: late burn', brief: 'Little fuel: fall first, burn late.' },
    daily: { name: 'Daily challenge', brief: 'One flight a day, the same for everyone.' },
    'eagle-school': {
      name: 'The sink-rate lever',
      brief: 'The lever sets how fast you sink. Raise it.',
    },
    'eagle-low-gate': {
      name: 'Low gate: the landing',
      brief: 'Boulders ahead. Fly past them, and land.',
    },
    'eagle-high-gate': {
      name: 'High gate',
      brief: 'The site comes into view.',
    },
    'eagle-pdi': {
      name: 'Powered descent',
      brief: 'Brake from orbit, and land.',
    },
    'eagle-orbit': {
      name: 'From orbit',
      brief: 'Go half way round the Moon, and land.',
    },
    'eagle-liftoff': {
      name: 'Lift-off',
      brief: 'Reach orbit, then catch Columbia.',
    },
    'eagle-rendezvous': {
      name: 'Rendezvous',
      brief: 'Fly up to meet Columbia.',
    },
    'eagle-docking': {
      name: 'Docking',
      brief: 'Follow the dashed line to Columbia.',
    },
    'apollo11-1': { name: 'Contact light', brief: 'A level plain and a wide pad.' },
    'apollo11-2': {
      name: 'West crater',
      brief: 'Boulders below. Fly on to clear, level ground, near the Site pin.',
    },
    'apollo11-3': { name: 'Low level', brief: 'Just enough fuel, and none for hovering.' },
    'apollo12-1': { name: 'Pinpoint', brief: 'A small pad between two craters.' },
    'apollo12-2': { name: 'Surveyor crater', brief: 'Cross the rim and settle on the floor.' },
    'apollo12-3': { name: 'Lightning strike', brief: 'The instruments are dead. Land by eye.' },
    'apollo14-1': { name: 'The ridge', brief: 'Keep your height until the ridge is behind you.' },
    'apollo14-2': {
      name: 'Weak thruster',
      brief: 'It turns left slowly, and you must lean left to stop.',
    },
    'apollo14-3': { name: 'Cone crater', brief: 'The pad is up on the rim. Do not come in low.' },
    'apollo15-1': {
      name: 'Over the Apennines',
      brief: 'A steep descent, and gear that takes only a soft landing.',
    },
    'apollo15-2': {
      name: 'Heavy load',
      brief: 'The rover leaves little thrust to spare. Brake early.',
    },
    'apollo15-3': { name: 'Hadley Rille', brief: 'Drop onto a ledge in the canyon’s far wall.' },
    'apollo16-1': { name: 'Fuel leak', brief: 'The tank drains whether you burn or not.' },
    'apollo16-2': { name: 'Stone Mountain', brief: 'No pad. Find the level patch on the terrace.' },
    'apollo16-3': { name: 'Momentum', brief: 'Every turn goes on until you counter it.' },
    'apollo17-1': {
      name: 'Into the valley',
      brief: 'You are coming in fast, and the far wall is close.',
    },
    'apollo17-2': { name: 'Long shadows', brief: 'A small pad among boulders, in the dark.' },
    'apollo17-3': {
      name: 'The last landing',
      brief: 'Momentum, a leak and a narrow pad, all at once.',
    },
    'apollo11-4': {
      name: 'Short hop',
      brief: 'Lift off, clear West crater’s boulders, and land on the green pad.',
    },
    'apollo11-5': {
      name: 'Two experiments',
      brief:
        'Land by a load to take it aboard, and bring both home. The seismometer, in Little West crater, is the heavy one.',
    },
    'apollo12-4': {
      name: 'The Snowman',
      brief: 'Land on every green pad, in any order. Only the one in Surveyor crater refuels.',
    },
    'apollo12-5': {
      name: 'Surveyor’s camera',
      brief:
        'Fetch the probe’s camera from the crater floor, and be back before the clock runs out.',
    },
    'apollo14-4': {
      name: 'Miles and miles',
      brief:
        'Shepard hit a golf ball here. Clear three ridges in one shot, or stop short at the blue pad for fuel.',
    },
    'apollo14-5': {
      name: 'Big Bertha',
      brief:
        'Cross Cone crater for a great rock, and take it down to the valley. Laden, you can barely brake.',
    },
    'apollo15-4': {
      name: 'Down Hadley Delta',
      brief:
        'Fly down the mountain through each green hoop in turn. Then stop, on the very brink of the rille.',
    },
    'apollo15-5': {
      name: 'Into the rille',
      brief:
        'No crew ever went down into it. Fetch a sample from its floor, and climb out the far side in time.',
    },
    'apollo16-4': {
      name: 'The terraces',
      brief:
        'Three stops on Stone Mountain, in any order. Fill up at the bottom first, or climb now and dive to it last.',
    },
    'apollo16-5': {
      name: 'Grand Prix',
      brief:
        'Young raced the rover here. Take the green hoops in turn: down, up, and back over the top to where you began.',
    },
    'apollo17-4': {
      name: 'Orange soil',
      brief:
        'In the dark, a load lies on each side of home. With both aboard, the hopper hardly flies.',
    },
    'apollo17-5': {
      name: 'Over the massif',
      brief: 'The South Massif stands in the way. What climbs far has far to fall.',
    },
  } satisfies Record<MissionId, { name: string; brief: string }>,
  dailyProblems: {
    'narrow-pad': 'a narrow pad.',
    fast: 'a fast approach.',
    falling: 'high up, and already falling.',
    leak: 'a fuel leak.',
    'weak-thruster': 'it turns left slowly.',
    momentum: 'every turn goes on until countered.',
    heavy: 'little thrust to spare.',
  },
  goals: {
    land: 'Land',
    finish: 'Finish',
    precision: {
      soft: (sink: string): string => `Soft (${sink}) and centred`,
      'all-soft': (sink: string): string => `Every stop soft (${sink})`,
      prompt: (time: string): string => `Within ${time}`,
      gates: (_share: string): string => 'The middle of every hoop',
    },
    fuel: (par: string): string => `Burn ${par} or less`,
    fuelInAll: (par: string): string => `Burn ${par} or less in all`,
    best: (time: string): string => `Your best ${time}`,
    ace: (time: string): string => `Ace ${time}`,
    forWings: (time: string): string => `Beat the ace pilot’s ${time} for wings`,
    autopilot: (time: string): string => `Autopilot ${time}`,
  },
  sites: {
    tranquility: {
      name: 'Sea of Tranquility',
      date: 'July 1969',
      about:
        'Armstrong flew on past the boulders of West crater, to a level plain. He and Aldrin stayed for less than a day.',
    },
    procellarum: {
      name: 'Ocean of Storms',
      date: 'November 1969',
      about:
        'Lightning struck the rocket twice as it climbed. Conrad still landed a short walk from the Surveyor 3 probe.',
    },
    'fra-mauro': {
      name: 'Fra Mauro',
      date: 'February 1971',
      about:
        'Shepard and Mitchell pulled their tools up the side of Cone crater. Unsure of their place, they gave up when the rim was very near.',
    },
    hadley: {
      name: 'Hadley–Apennine',
      date: 'July 1971',
      about:
        'Scott and Irwin came in steeply, over the Apennine mountains. They drove the first crewed rover to the edge of Hadley Rille.',
    },
    descartes: {
      name: 'Descartes',
      date: 'April 1972',
      about:
        'Geologists expected old volcanoes in these bright highlands. Young and Duke found rock that impacts had shattered.',
    },
    'taurus-littrow': {
      name: 'Taurus–Littrow',
      date: 'December 1972',
      about:
        'The last crew landed in a deep valley between great mountains. Schmitt, a geologist, found orange soil there.',
    },
  } satisfies Record<Exclude<Region, 'classic'>, { name: string; date: string; about: string }>,
};
