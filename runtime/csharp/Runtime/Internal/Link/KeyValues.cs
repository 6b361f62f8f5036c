using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Values as they travel to the editor. A game's objects stay in the game.</summary>
    internal static class KeyValues
    {
        public static JsonObject ObjectOf(IEnumerable<(string Name, object Json)> fields)
        {
            var result = new JsonObject();
            foreach (var (name, json) in fields) result.Set(name, json);
            return result;
        }

        public static JsonObject OfKeys(OrderedMap<KeyDefinition> keys, Func<string, Value> read) =>
            ObjectOf(keys.Entries.Select(key => (key.Name, OfKey(key.Item, read(key.Name)))));

        public static object OfKey(KeyDefinition key, in Value value)
        {
            // A target is looked up by its id, so that keeps its type.
            if (key.Of != null && IdOf(value.AsRecord) is { } id) return Json.ObjectOf(("id", id));
            if (key.Type == ValueKind.Ref) return OfRef(value);
            if (value.Kind == ValueKind.Vector) return JsonValues.ToJson(value);
            if (value.Kind != ValueKind.List) return OfTerm(value);
            return value.List.Take(Protocol.MostRecords).Select(record => OfRecord(key, record)).ToList<object>();
        }

        /// <summary>A term has no declared type.</summary>
        public static object OfTerm(in Value value) => value.Kind switch
        {
            ValueKind.Boolean => value.Boolean,
            ValueKind.Number => double.IsFinite(value.Number) ? value.Number : Json.Format(value.Number),
            ValueKind.Text => Protocol.Shortened(value.Text),
            ValueKind.Vector when JsonValues.PartsOf(value.Vector!.Value).All(double.IsFinite) =>
                JsonValues.ToJson(value),
            ValueKind.List when value.List.Count == 0 => new List<object>(),
            _ => OfRef(value),
        };

        private static JsonObject OfRecord(KeyDefinition list, Record record)
        {
            var result = Json.ObjectOf(("id", IdOf(record)));
            foreach (var (name, field) in list.Fields.Entries) result.Set(name, OfKey(field, record[name]));
            return result;
        }

        private static object OfRef(in Value value) => value.IsSet
            ? Json.ObjectOf(("id", IdOf(value.AsRecord) is { } id ? Protocol.Shortened(Json.AsText(id)) : null))
            : Json.Null;

        private static object? IdOf(Record? record) =>
            record?["id"] is { Kind: ValueKind.Text or ValueKind.Number } id ? id.Ref : null;
    }
}
