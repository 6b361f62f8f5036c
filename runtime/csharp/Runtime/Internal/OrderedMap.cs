using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Things by name, in an order that ids, defaults and messages depend on.</summary>
    internal class OrderedMap<T> where T : class
    {
        private readonly List<string> names = new();
        private readonly Dictionary<string, T> items = new();

        // Holds the names that come before this map's own, and gives the items that it lacks.
        private OrderedMap<T>? outer;

        public IReadOnlyList<string> Names => outer == null ? names : new JoinedNames(outer.Names, names);
        public int Count => Names.Count;
        public IEnumerable<T> Values => Names.Select(name => this[name]!);
        public IEnumerable<(string Name, T Item)> Entries => Names.Select(name => (name, this[name]!));

        /// <summary>Null if there is none.</summary>
        public T? this[string name] => items.TryGetValue(name, out var item) ? item : outer?[name];

        public bool Has(string name) => this[name] != null;

        /// <summary>A name that is already here keeps its place.</summary>
        public void Set(string name, T item)
        {
            if (!Has(name)) names.Insert(PlaceFor(name), name);
            items[name] = item;
        }

        public void Remove(string name)
        {
            if (items.Remove(name)) names.Remove(name);
        }

        public OrderedMap<TResult> Map<TResult>(Func<string, T, TResult> convert) where TResult : class
        {
            var result = new OrderedMap<TResult>();
            foreach (var (name, item) in Entries) result.Set(name, convert(name, item));
            return result;
        }

        /// <summary>Copies only the additions, since each use of a subtree adds to the whole blackboard.</summary>
        public OrderedMap<T> With(OrderedMap<T> additions)
        {
            if (additions.Count == 0) return this;
            var result = new OrderedMap<T> { outer = this };
            foreach (var (name, item) in additions.Entries) result.Set(name, item);
            return result;
        }

        protected virtual int PlaceFor(string name) => names.Count;

        private sealed class JoinedNames : IReadOnlyList<string>
        {
            private readonly IReadOnlyList<string> first, rest;

            public JoinedNames(IReadOnlyList<string> first, IReadOnlyList<string> rest) =>
                (this.first, this.rest) = (first, rest);

            public int Count => first.Count + rest.Count;
            public string this[int index] => index < first.Count ? first[index] : rest[index - first.Count];

            public IEnumerator<string> GetEnumerator() => first.Concat(rest).GetEnumerator();

            IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        }
    }
}
