//! Short captions for the effects, for players who cannot hear them.

use cavern_play::{Locale, Side};
use cues::Sfx;

/// What a sound means for the player, which picks its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Sonar,
    Plain,
    Good,
    Threat,
    /// A blow is coming now.
    Alarm,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundCaption {
    zh: &'static str,
    en: &'static str,
    pub tone: Tone,
    pub side: Option<Side>,
}

/// Sounds that come from a side: left, ahead, right and behind.
const PLACED: [([Sfx; 4], Tone, &str, &str); 7] = {
    use Sfx::*;
    [
        ([GlintL, GlintC, GlintR, GlintB], Tone::Good, "宝物", "Loot"),
        ([ChimeL, ChimeC, ChimeR, ChimeB], Tone::Good, "楼梯", "Stairs"),
        (
            [MobStepSmallL, MobStepSmallC, MobStepSmallR, MobStepSmallB],
            Tone::Threat,
            "细碎脚步",
            "Light steps",
        ),
        (
            [MobStepBugL, MobStepBugC, MobStepBugR, MobStepBugB],
            Tone::Threat,
            "虫足声",
            "Skittering",
        ),
        (
            [MobStepHeavyL, MobStepHeavyC, MobStepHeavyR, MobStepHeavyB],
            Tone::Threat,
            "沉重脚步",
            "Heavy steps",
        ),
        (
            [MobStepHunterL, MobStepHunterC, MobStepHunterR, MobStepHunterB],
            Tone::Threat,
            "猎手脚步",
            "Hunter",
        ),
        ([SnoreL, SnoreC, SnoreR, SnoreB], Tone::Threat, "鼾声", "Snoring"),
    ]
};

impl SoundCaption {
    /// `None` for an effect that was added to the manifest and has no caption yet.
    pub fn of(cue: Sfx) -> Option<SoundCaption> {
        let placed = PLACED.iter().find_map(|&(cues, tone, zh, en)| {
            let side = [Side::Left, Side::Front, Side::Right, Side::Behind]
                [cues.iter().position(|c| *c == cue)?];
            Some(SoundCaption { zh, en, tone, side: Some(side) })
        });
        placed.or_else(|| {
            let side = match cue {
                Sfx::SideWallL | Sfx::SideOpenL | Sfx::HeadphoneL | Sfx::OfferL => Some(Side::Left),
                Sfx::SideWallR | Sfx::SideOpenR | Sfx::HeadphoneR | Sfx::OfferR => {
                    Some(Side::Right)
                }
                Sfx::OfferC => Some(Side::Front),
                _ => None,
            };
            words(cue).map(|(tone, zh, en)| SoundCaption { zh, en, tone, side })
        })
    }

    pub fn text(&self, locale: Locale) -> String {
        let (zh, en) = match self.side {
            None => ("", ""),
            Some(Side::Front) => ("前方：", " ahead"),
            Some(Side::Left) => ("左边：", " left"),
            Some(Side::Right) => ("右边：", " right"),
            Some(Side::Behind) => ("身后：", " behind"),
        };
        match locale {
            Locale::Zh => format!("{zh}{}", self.zh),
            Locale::En => format!("{}{en}", self.en),
        }
    }
}

fn words(cue: Sfx) -> Option<(Tone, &'static str, &'static str)> {
    use Sfx::*;
    use Tone::*;
    Some(match cue {
        Pulse => (Sonar, "脉冲", "Pulse"),
        PulseDry => (Plain, "脉冲哑了", "The pulse fails"),
        Echo1 => (Sonar, "回声：一步", "Echo: 1 step"),
        Echo2 => (Sonar, "回声：两步", "Echo: 2 steps"),
        Echo3 => (Sonar, "回声：三步", "Echo: 3 steps"),
        Echo4 => (Sonar, "回声：四步以上", "Echo: 4 or more"),
        MatStone => (Sonar, "石壁", "Stone"),
        MatDoor => (Sonar, "木门", "Door"),
        MatStair => (Good, "铁梯", "Iron stairs"),
        MatWater => (Sonar, "水", "Water"),
        SideWallL | SideWallR => (Sonar, "墙", "Wall"),
        SideOpenL | SideOpenR => (Sonar, "通路", "Open"),

        StepOwn => (Plain, "迈步", "Step"),
        StepTurn => (Plain, "转身", "Turn"),
        StepDoor => (Plain, "过门", "Through a door"),
        StepWater => (Plain, "趟水", "Splash"),
        StepWorn => (Plain, "走过的路", "Walked before"),
        Bump => (Plain, "撞墙", "Bump"),
        StairsDown => (Good, "下楼", "Going down"),
        Coin => (Good, "金币", "Coins"),
        Potion => (Good, "药水", "Potion"),
        Gear => (Good, "装备", "Gear"),

        GrowlSmall => (Threat, "吱吱声", "Squeaking"),
        GrowlBug => (Threat, "嘶嘶声", "Hissing"),
        GrowlHeavy => (Threat, "低吼", "Growling"),
        CryHound | CryDozer | CryMantis | CryTwinfang | CryRam | CryAngler | CryViper => {
            (Threat, "怪物叫声", "A cry")
        }
        TelSmall | TelBug | TelHeavy | TelBoss => (Alarm, "它出手了！", "It strikes!"),
        TelDouble => (Alarm, "连击！", "Double strike!"),
        TelCharge => (Alarm, "冲撞！", "It charges!"),
        TelQuick => (Alarm, "快击！", "Quick strike!"),
        TelSnare => (Alarm, "缠绕！", "Snare!"),
        TelFeint => (Threat, "虚招", "A feint"),
        Wake => (Threat, "它醒了", "It wakes"),

        TurnTick => (Good, "轮到你", "Your turn"),
        TurnWait => (Plain, "在等你", "Waiting for you"),
        AtkSwing => (Plain, "挥击", "Swing"),
        AtkHit => (Good, "命中", "Hit"),
        Parry => (Good, "挡住了", "Parried"),
        Dodge => (Good, "躲开了", "Dodged"),
        Ambush => (Good, "偷袭", "Ambush"),
        Hurt => (Threat, "受伤", "Hurt"),
        EnemyDie => (Good, "它倒下了", "It falls"),
        Levelup => (Good, "变强了", "Stronger"),
        Drink => (Good, "喝药", "Drinking"),
        Revive => (Good, "复活", "Revived"),
        Flee => (Plain, "逃跑", "Fleeing"),
        Heartbeat => (Threat, "心跳", "Heartbeat"),
        Death => (Threat, "你倒下了", "You fall"),
        Victory => (Good, "胜利", "Victory"),

        Ok => (Plain, "好", "OK"),
        Invalid => (Plain, "不行", "Not possible"),
        Busy => (Plain, "稍等", "Not yet"),
        Reward => (Good, "做对了", "Well done"),
        Unlock => (Good, "解锁", "Unlocked"),
        Danger => (Threat, "危险", "Danger"),
        StateMenu => (Plain, "菜单", "Menu"),
        StateExplore => (Plain, "探索", "Exploring"),
        StateBattle => (Threat, "战斗", "Battle"),
        StateSettle => (Plain, "结算", "The run is over"),
        Metronome => (Plain, "节拍", "Tick"),
        HeadphoneL | HeadphoneR => (Plain, "测试音", "Test tone"),

        Mark => (Good, "标记", "Marked"),
        Riposte => (Good, "反击", "Riposte"),
        Stun => (Good, "眩晕", "Stunned"),
        Ward => (Good, "护盾", "Ward"),
        Edge => (Good, "锋芒", "Keen edge"),
        Heal => (Good, "回血", "Healing"),
        Lull => (Good, "催眠", "Lulled"),
        Shock => (Good, "震击", "Shock"),
        OfferL | OfferC | OfferR => (Good, "馈赠", "Offer"),
        GambleWin => (Good, "赌赢了", "Gamble won"),
        GambleLose => (Threat, "赌输了", "Gamble lost"),
        Evolve => (Good, "进化", "Evolved"),
        Rest => (Good, "休息", "Resting"),
        EventWarn => (Threat, "预兆", "An omen"),
        EventEnd => (Plain, "平息了", "It passes"),

        // The narrator names each of these, so one caption serves a family.
        _ if cue.id().starts_with("event_") => (Threat, "地窟异动", "The cave stirs"),
        _ if cue.id().starts_with("relic_") => (Good, "遗物", "Relic"),
        _ if cue.id().starts_with("covenant_") => (Threat, "誓约", "Covenant"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_has_a_caption() {
        let bare: Vec<_> =
            Sfx::ALL.iter().filter(|cue| SoundCaption::of(**cue).is_none()).collect();
        assert!(bare.is_empty(), "add captions for {bare:?} to game/src/sound_captions.rs");
    }
}
