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
    }
}
