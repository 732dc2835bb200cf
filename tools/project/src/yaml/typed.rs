//! Handing a vetted node to serde, with no second copy of the file in between.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, SeqAccess, Visitor};
use serde_yaml::{Error, Value};

use super::located::LOCATED;
use super::node::{Content, Node};
use super::shape::Shape;

/// A node that fits its shape.
pub(super) struct Typed<'a>(pub &'a Node, pub &'a Shape);

impl Typed<'_> {
    fn scalar(&self) -> Value {
        self.0.text().and_then(|text| self.1.scalar(text)).unwrap_or_default()
    }
}

impl<'de> Deserializer<'de> for Typed<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match (&self.0.content, self.1) {
            (Content::List(items), Shape::List(shape)) => {
                let items = items.iter().map(|item| Typed(item, shape));
                SeqDeserializer::new(items).deserialize_any(visitor)
            }
            (Content::Map(entries), shape) => {
                let entries = entries.iter().filter_map(|(key, value)| {
                    Some((Typed(key, &Shape::Name), Typed(value, shape.under(key.text()?)?)))
                });
                MapDeserializer::new(entries).deserialize_any(visitor)
            }
            (Content::Scalar(text, _), Shape::Name | Shape::Prose) => visitor.visit_str(text),
            _ => self.scalar().deserialize_any(visitor),
        }
    }

    /// Vetting has removed the nulls.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.scalar().deserialize_enum(name, variants, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        if name == LOCATED {
            visitor.visit_seq(LineThenValue { line: Some(self.0.line()), value: Some(self) })
        } else {
            self.deserialize_any(visitor)
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Typed<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The two fields of a `Located`.
struct LineThenValue<'a> {
    line: Option<u32>,
    value: Option<Typed<'a>>,
}

impl<'de> SeqAccess<'de> for LineThenValue<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        match self.line.take() {
            Some(line) => seed.deserialize(line.into_deserializer()).map(Some),
            None => self.value.take().map(|value| seed.deserialize(value)).transpose(),
        }
    }
}
