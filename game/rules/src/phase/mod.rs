//! What commands do in each phase of a run.
//!
//! Each phase has a `check`, which sees the state and cannot change it, and an `execute`, which
//! cannot refuse. So a refused command changes nothing. No phase calls another: it returns a
//! [`transition::Next`].

pub(crate) mod choose;
pub(crate) mod descend;
pub(crate) mod explore;
pub(crate) mod fight;
mod foe;
mod landing;
mod sounding;
pub(crate) mod transition;
pub(crate) mod work;
pub(crate) mod world;
