using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Turns a key's value into what a snapshot holds, and back.</summary>
    internal static class SavedValues
    {
        /// <summary>Whether a ref needs no hook.</summary>
        public static bool IsPlain(Value value) =>
            value.Kind is ValueKind.Text or ValueKind.Boolean
            || (value.Kind == ValueKind.Number && double.IsFinite(value.Number));

        /// <summary>A target is saved as its record's id, whatever the hooks. Null for anything else.</summary>
        public static object? TargetIn(object? json) =>
            json is JsonObject { Count: 1 } saved && saved["recordId"] is string or double or bool
                ? saved["recordId"]
                : null;

        /// <summary>A ref as JSON, which is null if it cannot be saved.</summary>
        public static object Encode(BrainOptions? host, Value held) =>
            host?.EncodeRef is { } encode ? JsonValues.ToJson(encode(held.Ref!))
            : IsPlain(held) ? held.Ref!
            : Json.Null;

        /// <summary>What turns a saved ref into the ref, or into unset.</summary>
        public static Func<Value, Value> Decoder(BrainOptions? host, bool isEncoded) => saved =>
            isEncoded ? Value.FromRef(host?.DecodeRef?.Invoke(saved)) : IsPlain(saved) ? saved : Value.Unset;

        public static object Save(KeyDefinition? key, Value value, Func<Value, object> encode, Action onLost)
        {
            if (!value.IsSet) return Json.Null;
            if (key?.Of != null && IsPlain(value)) return Json.ObjectOf(("recordId", value.Ref));
            switch (key?.Type)
            {
                case ValueKind.Number:
                    return SaveNumber(value.Number);
                case ValueKind.Vector:
                    return JsonValues.PartsOf(value.Vector!.Value).Select(SaveNumber).ToList();
                case ValueKind.Ref:
                    var json = encode(value);
                    if (json == Json.Null) onLost();
                    return json;
                case ValueKind.List:
                    return value.List.Select(record => SaveRecord(key, record, encode, onLost)).ToList();
                default:
                    // An undeclared id may be a game object, which JSON cannot hold.
                    return value.Kind == ValueKind.Ref && value.AsRecord == null ? Json.Null : JsonValues.ToJson(value);
            }
        }

        public static Value Load(KeyDefinition? key, object? json, Func<Value, Value> decode, Action onLost)
        {
            if (json == null || json == Json.Null) return Value.Unset;
            if (key?.Of != null && TargetIn(json) is { } id) return Value.FromRef(id);
            switch (key?.Type)
            {
                case ValueKind.Number:
                    return LoadNumber(json);
                case ValueKind.Vector when json is List<object> parts:
                    return JsonValues.FromItems(parts.Select(LoadNumber).ToArray());
                case ValueKind.Ref:
                    var value = decode(JsonValues.FromJson(json));
                    if (!value.IsSet) onLost();
                    return key.Stored(value);
                case ValueKind.List when json is List<object> items && items.All(item => item is JsonObject):
                    return Json.ObjectsIn(items).Select(item => LoadRecord(key, item, decode, onLost)).ToArray();
                default:
                    return JsonValues.FromJson(json);
            }
        }

        private static IEnumerable<string> SavedFields(KeyDefinition list) =>
            list.Fields.Names.Prepend("id").Distinct();

        private static object SaveNumber(double number) => double.IsFinite(number) ? number : Json.Format(number);

        private static Value LoadNumber(object json) => json switch
        {
            "NaN" => double.NaN,
            "Infinity" => double.PositiveInfinity,
            "-Infinity" => double.NegativeInfinity,
            _ => JsonValues.FromJson(json),
        };

        private static object SaveRecord(KeyDefinition list, Record record, Func<Value, object> encode, Action onLost)
        {
            var fields = new JsonObject();
            foreach (var name in SavedFields(list))
            {
                var json = Save(list.Fields[name], record[name], encode, onLost);
                if (json != Json.Null) fields.Set(name, json);
            }
            return fields;
        }

        private static Record LoadRecord(
            KeyDefinition list, JsonObject fields, Func<Value, Value> decode, Action onLost)
        {
            var record = new Record();
            foreach (var name in SavedFields(list))
            {
                var value = Load(list.Fields[name], fields[name], decode, onLost);
                if (value.IsSet) record[name] = value;
            }
            return record;
        }
    }
}
