using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A key, with the hooks of a brain that declares it.</summary>
    internal sealed class DeclaredKey
    {
        private readonly BrainOptions? host;

        public DeclaredKey(KeyDefinition definition, BrainOptions? host) =>
            (Definition, this.host) = (definition, host);

        public KeyDefinition Definition { get; private set; }
        public Value FirstValue => Definition.Stored(Definition.OwnCopyOf(Definition.Default));

        public static bool IsSound(JsonObject saved)
        {
            if (saved["type"] is not string type || !KeyDefinition.TypeNames.Contains(type)) return false;
            if (saved["encodedRefs"] is not bool || saved["lostRef"] is not bool) return false;
            return new DeclaredKey(new KeyDefinition(type), host: null).Load(saved).Value.HasValue;
        }

        /// <summary>Says how another brain's key of this name differs, if they cannot be one key.</summary>
        public string? ClashWith(string name, KeyDefinition added) => ClashOf(name, Definition, added);

        public void Join(KeyDefinition added) => Definition = Definition.JoinedWith(added);

        public JsonObject Save(Value value)
        {
            var isLost = false;
            var json = SavedValues.Save(Definition, value, held => SavedValues.Encode(host, held), () => isLost = true);
            return Json.ObjectOf(
                ("type", Definition.TypeName),
                ("value", json),
                ("encodedRefs", host?.EncodeRef != null),
                ("lostRef", isLost));
        }

        /// <summary>The value is null if the key no longer takes it.</summary>
        public (Value? Value, LossKind? Loss) Load(JsonObject saved)
        {
            if (!Equals(saved["type"], Definition.TypeName)) return (default(Value?), LossKind.Key);
            var isLost = saved["lostRef"] is true;
            var decode = SavedValues.Decoder(host, saved["encodedRefs"] is true);
            var value = SavedValues.Load(Definition, saved["value"], decode, () => isLost = true);
            if (Definition.Mismatch(value) != null) return (default(Value?), LossKind.Key);
            return (value, isLost ? LossKind.Ref : default(LossKind?));
        }

        private static string NounOf(KeyDefinition key) => key.Of == null ? key.Noun : "a record of a list";

        private static string? ClashOf(string name, KeyDefinition known, KeyDefinition added)
        {
            var (here, there) = (NounOf(known), NounOf(added));
            if (here != there) return $"The shared key \"{name}\" is {here} in this group, but {there} in this brain.";
            if (known.Type != ValueKind.List) return null;
            return added.Fields.Entries
                .Where(field => known.Fields.Has(field.Name))
                .Select(field => ClashOf($"{name}.{field.Name}", known.Fields[field.Name]!, field.Item))
                .FirstOrDefault(clash => clash != null);
        }
    }
}
