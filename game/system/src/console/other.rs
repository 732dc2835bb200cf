//! Other systems open no console unasked.

pub fn is_unwatched() -> bool {
    false
}

pub fn close() {}

pub fn open() {}

pub fn alert(_title: &str, _text: &str) {}
