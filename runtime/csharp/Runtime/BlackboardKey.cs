using System;
using System.Collections.Generic;

namespace Switchpoint
{
    /// <summary>A key's name with its type, so that the compiler checks what is read and written.</summary>
    public sealed class BlackboardKey<T>
    {
        internal BlackboardKey(string name, Func<T, Value> wrap, Func<Value, T> unwrap) =>
            (Name, Wrap, Unwrap) = (name, wrap, unwrap);

        public string Name { get; }
        internal Func<T, Value> Wrap { get; }
        internal Func<Value, T> Unwrap { get; }
    }

    /// <summary>An event's name. It can be sent and read, but not set.</summary>
    public sealed class EventKey
    {
        internal EventKey(string name) => Name = name;

        public string Name { get; }
    }

    /// <summary>Makes typed keys. Generated bindings hold one for each key of a brain.</summary>
    public static class BlackboardKey
    {
        public static BlackboardKey<double> Number(string name) => new(name, number => number, value => value.Number);

        public static BlackboardKey<bool> Boolean(string name) => new(name, flag => flag, value => value.Boolean);

        public static BlackboardKey<string> Text(string name) => new(name, text => text, value => value.Text);

        public static BlackboardKey<Vector?> Vector(string name) => new(name, vector => vector, value => value.Vector);

        public static BlackboardKey<object?> Ref(string name) => new(name, Value.FromRef, value => value.Ref);

        public static BlackboardKey<IReadOnlyList<Record>> List(string name) =>
            new(name, Value.FromList, value => value.List);

        /// <summary>It reads as null while its list lacks the record. To set it to an id, use its name.</summary>
        public static BlackboardKey<Record?> Target(string name) => new(name, Value.FromRef, value =>
            value.AsRecord ?? (value.IsSet ? throw NoRecord(name, value) : null));

        public static EventKey Event(string name) => new(name);

        private static InvalidOperationException NoRecord(string name, Value value) =>
            new($"\"{name}\" holds {value} here, which is no record. Get it by its name to read that id.");
    }
}
