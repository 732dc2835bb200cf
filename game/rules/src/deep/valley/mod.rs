//! Joins the works to a run. Each function does nothing in a run that lacks its work.

pub(crate) mod floor;
pub(crate) mod pay;
pub(crate) mod stairs;
pub(crate) mod trail;
