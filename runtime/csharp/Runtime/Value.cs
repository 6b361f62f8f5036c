using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Switchpoint.Internal;

namespace Switchpoint
{
    public enum ValueKind
    {
        Unset,
        Number,
        Boolean,
        Text,
        Vector,
        Ref,
        List,
    }

    /// <summary>What a key, an argument or a record's field holds. Reading it as another kind throws.</summary>
    public readonly struct Value
    {
        // A number or a boolean is kept in X, so that no kind needs boxing.
        private readonly Vector numbers;
        private readonly object? reference;

        private Value(ValueKind kind, Vector numbers, object? reference)
        {
            Kind = kind;
            this.numbers = numbers;
            this.reference = reference;
        }

        public static Value Unset => default;

        public ValueKind Kind { get; }
        public bool IsSet => Kind != ValueKind.Unset;
        public double Number => Kind == ValueKind.Number ? numbers.X : throw NotA(ValueKind.Number);
        public bool Boolean => Kind == ValueKind.Boolean ? numbers.X == 1 : throw NotA(ValueKind.Boolean);
        public string Text => Kind == ValueKind.Text ? (string)reference! : throw NotA(ValueKind.Text);

        public IReadOnlyList<Record> List =>
            Kind == ValueKind.List ? (IReadOnlyList<Record>)reference! : throw NotA(ValueKind.List);

        /// <summary>Null when unset.</summary>
        public Vector? Vector => Kind switch
        {
            ValueKind.Vector => numbers,
            ValueKind.Unset => null,
            _ => throw NotA(ValueKind.Vector),
        };

        /// <summary>Null when unset. A ref key can hold a value of any kind, which this boxes if it must.</summary>
        public object? Ref => Kind switch
        {
            ValueKind.Number => Number,
            ValueKind.Boolean => Boolean,
            ValueKind.Vector => numbers,
            _ => reference,
        };

        public static implicit operator Value(double number) => new(ValueKind.Number, new Vector(number, 0), null);

        public static implicit operator Value(bool flag) => new(ValueKind.Boolean, new Vector(flag ? 1 : 0, 0), null);

        public static implicit operator Value(string? text) => Holding(ValueKind.Text, text);

        public static implicit operator Value(Vector vector) => new(ValueKind.Vector, vector, null);

        public static implicit operator Value(Vector? vector) => vector.HasValue ? vector.Value : Unset;

        public static implicit operator Value(List<Record>? records) => FromList(records);

        public static implicit operator Value(Record[]? records) => FromList(records);

        /// <summary>The list is kept as given, so the game may go on changing it.</summary>
        public static Value FromList(IReadOnlyList<Record>? records) => Holding(ValueKind.List, records);

        /// <summary>Wraps any game object. Null is unset.</summary>
        public static Value FromRef(object? gameObject) => gameObject switch
        {
            string text => text,
            double number => number,
            bool flag => flag,
            _ => Holding(ValueKind.Ref, gameObject),
        };

        public override string ToString() => Kind switch
        {
            ValueKind.Number => Json.Format(Number),
            ValueKind.Boolean => Boolean ? "true" : "false",
            ValueKind.Vector => Json.Stringify(JsonValues.ToJson(this)),
            _ => reference?.ToString() ?? "unset",
        };

        /// <summary>Null unless it holds a record. Unlike Ref, this never boxes.</summary>
        internal Record? AsRecord => reference as Record;

        /// <summary>What a ref is known by, however often the game makes it anew: its id, or else itself.</summary>
        internal Value Identity => AsRecord?.Id is { IsSet: true } id ? id : this;

        /// <summary>The same for values that are <see cref="IsSameAs"/> each other.</summary>
        internal int Hash => reference switch
        {
            null => numbers.X == 0 ? 0 : numbers.X.GetHashCode(),
            string or ValueType => reference.GetHashCode(),
            _ => RuntimeHelpers.GetHashCode(reference),
        };

        /// <summary>Whether a key changes by taking it. NaN does not differ from NaN, nor 0 from -0.</summary>
        internal bool DiffersFrom(in Value other) => Kind == ValueKind.Number && other.Kind == ValueKind.Number
            ? !numbers.X.Equals(other.numbers.X)
            : !IsSameAs(other) || numbers.HasZ != other.numbers.HasZ;

        /// <summary>What == means in an expression: objects by identity, all else by value.</summary>
        internal bool IsSameAs(in Value other) => Kind == other.Kind && Kind switch
        {
            ValueKind.Number or ValueKind.Boolean or ValueKind.Vector =>
                numbers.X == other.numbers.X && numbers.Y == other.numbers.Y && numbers.Z == other.numbers.Z,
            _ => reference is string or ValueType ? reference.Equals(other.reference) : reference == other.reference,
        };

        private static Value Holding(ValueKind kind, object? held) => held == null ? Unset : new(kind, default, held);

        private InvalidOperationException NotA(ValueKind wanted) =>
            new($"Expected {Wording.NameOf(wanted)}, but this value is {Wording.Describe(this)}.");
    }
}
