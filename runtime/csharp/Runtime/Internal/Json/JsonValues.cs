using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Converts between JSON and the values that a game sees.</summary>
    internal static class JsonValues
    {
        /// <summary>An object becomes a ref to a Record, and a list of no known shape a ref to a Value[].</summary>
        public static Value FromJson(object? json) => json switch
        {
            JsonObject fields => Value.FromRef(ToRecord(fields)),
            List<object> items => FromItems(items.Select(FromJson).ToArray()),
            _ => json == Json.Null ? Value.Unset : Value.FromRef(json),
        };

        /// <summary>Makes every record in a value from the file read-only.</summary>
        public static Value Frozen(Value value)
        {
            if (value.Ref is Record record)
            {
                record.IsReadOnly = true;
                foreach (var name in record.Names) Frozen(record[name]);
            }
            foreach (var item in value.Ref as Record[] ?? Array.Empty<Record>()) Frozen(Value.FromRef(item));
            foreach (var item in value.Ref as Value[] ?? Array.Empty<Value>()) Frozen(item);
            return value;
        }

        public static Value FromItems(Value[] items)
        {
            if (items.All(item => item.Ref is Record)) return items.Select(item => (Record)item.Ref!).ToArray();
            if (items.Length is not (2 or 3) || items.Any(item => item.Kind != ValueKind.Number))
                return Value.FromRef(items);
            return items.Length == 2
                ? new Vector(items[0].Number, items[1].Number)
                : new Vector(items[0].Number, items[1].Number, items[2].Number);
        }

        public static object ToJson(Value value) => value.Ref switch
        {
            null => Json.Null,
            double or bool or string => value.Ref,
            Vector vector => PartsOf(vector).Cast<object>().ToList(),
            Record record => ToObject(record),
            IReadOnlyList<Record> records => records.Select(ToObject).ToList<object>(),
            Value[] items => items.Select(ToJson).ToList(),
            _ => throw new InvalidOperationException(
                $"A snapshot cannot hold {value}. EncodeRef must give a number, a text or a record of those."),
        };

        public static double[] PartsOf(Vector vector) =>
            vector.HasZ ? new[] { vector.X, vector.Y, vector.Z } : new[] { vector.X, vector.Y };

        private static Record ToRecord(JsonObject fields)
        {
            var record = new Record();
            foreach (var (name, json) in fields.Entries) record[name] = FromJson(json);
            return record;
        }

        private static JsonObject ToObject(Record record)
        {
            var fields = new JsonObject();
            foreach (var name in record.Names) fields.Set(name, ToJson(record[name]));
            return fields;
        }
    }
}
