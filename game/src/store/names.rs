//! What the data folder holds.

pub const SAVE: &str = "save.json";
pub const BACKUP: &str = "save.json.bak";
pub const SETTINGS: &str = "settings.json";
pub const REPLAYS: &str = "replays";
pub const LOCK: &str = "lock";
