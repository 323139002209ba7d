//! Serde's side of a [`Json`] tree.
//!
//! Each method calls just one method of its visitor, so the linker drops the rest of what a derive writes.
//! A struct is handed its fields in its own order, as a sequence, which takes the least code of all.
//! That rules out the attributes `untagged`, `tag`, `flatten` and `alias`.

use std::slice;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Error, Expected, Unexpected, Visitor};

use super::Json;

/// Why a tree does not suit a type. It is one word wide, because every field of every type passes it on.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
#[expect(clippy::box_collection, reason = "a `String` is three words wide")]
pub(crate) struct Mismatch(Box<String>);

type Result<T> = std::result::Result<T, Mismatch>;

impl Error for Mismatch {
    fn custom<T: std::fmt::Display>(cause: T) -> Self {
        Self(Box::new(cause.to_string()))
    }

    // Serde's own messages quote what was found, and so need float formatting.
    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format_args!("expected {expected}"))
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        expected("more")
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

fn expected(what: &str) -> Mismatch {
    Mismatch::invalid_type(Unexpected::Unit, &what)
}

impl Json {
    fn unsigned(&self) -> Result<u64> {
        let Self::Unsigned(number) = self else { return Err(expected("a whole number")) };
        Ok(*number)
    }

    fn float(&self) -> Result<f64> {
        match *self {
            Self::Unsigned(number) => Ok(number as f64),
            Self::Float(number) => Ok(number),
            _ => Err(expected("a number")),
        }
    }

    fn signed(&self) -> Result<i64> {
        let number = self.float()?;
        if number.fract() == 0.0 { Ok(number as i64) } else { Err(expected("a whole number")) }
    }

    fn text(&self) -> Result<&str> {
        let Self::String(text) = self else { return Err(expected("a string")) };
        Ok(text)
    }

    fn items(&self) -> Result<&[Json]> {
        let Self::Array(items) = self else { return Err(expected("an array")) };
        Ok(items)
    }

    fn items_numbering(&self, count: usize) -> Result<&[Json]> {
        let items = self.items()?;
        if items.len() == count { Ok(items) } else { Err(expected("an array of another length")) }
    }

    fn fields(&self, names: &'static [&'static str]) -> Result<Fields<'_>> {
        let Self::Object(_) = self else { return Err(expected("an object")) };
        Ok(Fields { object: self, names: names.iter(), missing: None })
    }

    fn variant(&self) -> Result<Variant<'_>> {
        match self {
            Self::Object(fields) if fields.len() == 1 => {
                Ok(Variant { name: &fields[0].0, value: &fields[0].1 })
            }
            _ => Ok(Variant { name: self.text()?, value: &Self::Null }),
        }
    }
}

/// Writes the methods that hand the visitor one plain value.
macro_rules! scalars {
    ($($visit:ident($read:ident): $($method:ident)+;)+) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.$read()?)
        }
    )+)+};
}

impl<'de> Deserializer<'de> for &Json {
    type Error = Mismatch;

    scalars! {
        visit_u64(unsigned): deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        visit_i64(signed): deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
        visit_f64(float): deserialize_f32 deserialize_f64;
        visit_str(text): deserialize_char deserialize_str deserialize_string deserialize_identifier;
    }

    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct map);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if matches!(self, Json::Null) { visitor.visit_unit() } else { Err(expected("null")) }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Json::Bool(flag) = self else { return Err(expected("true or false")) };
        visitor.visit_bool(*flag)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if matches!(self, Json::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(Items(self.items()?.iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(Items(self.items_numbering(count)?.iter()))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        count: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_tuple(count, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let mut fields = self.fields(names)?;
        visitor
            .visit_seq(&mut fields)
            .map_err(|mismatch| fields.missing.map_or(mismatch, Mismatch::missing_field))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(self.variant()?)
    }
}

struct Items<'a>(slice::Iter<'a, Json>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}

struct Fields<'a> {
    object: &'a Json,
    names: slice::Iter<'static, &'static str>,
    /// The field that was asked for last, if the object lacks it.
    missing: Option<&'static str>,
}

impl<'a> Fields<'a> {
    fn next(&mut self) -> &'a Json {
        let name = self.names.next().copied().unwrap_or_default();
        let value = self.object.get(name);
        self.missing = value.is_none().then_some(name);
        value.unwrap_or(&Json::Null)
    }
}

impl<'de> de::SeqAccess<'de> for Fields<'_> {
    type Error = Mismatch;

    /// A missing `Option` reads as `None`. For any other field, the struct has a default or fails.
    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        match seed.deserialize(self.next()) {
            Err(_) if self.missing.is_some() => Ok(None),
            value => value.map(Some),
        }
    }
}

/// An enum's variant, written as `"name"` or as `{"name": value}`.
struct Variant<'a> {
    name: &'a str,
    value: &'a Json,
}

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Mismatch;
    type Variant = &'a Json;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, &'a Json)> {
        Ok((seed.deserialize(StrDeserializer::new(self.name))?, self.value))
    }
}

impl<'de> de::VariantAccess<'de> for &Json {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<()> {
        de::Deserialize::deserialize(self)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_tuple(count, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: &'static [&'static str], visitor: V) -> Result<V::Value> {
        self.deserialize_struct("", names, visitor)
    }
}
