//! What the bots find over many runs.

mod balance;
mod deep_content;
mod offers;
mod works;
