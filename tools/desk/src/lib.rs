//! The voice director's work: sheets, deliveries, approvals and review.
